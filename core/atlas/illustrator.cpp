#include "core/atlas/illustrator.h"

#include "core/atlas/drawn/drawing.h"
#include "core/atlas/drawn/scaled.h"
#include "core/atlas/drawn/washes.h"
#include "core/atlas/map_artist.h"

#include <QCoreApplication>

#include <mutex>

namespace craton {

struct Illustrator::Kit {
    std::shared_ptr<const World> world;
    std::mutex mutex;
    std::shared_ptr<const FineGround> ground;
    std::map<std::string, std::shared_ptr<const MapArtist>> artists;

    /// Fills a slot if it is empty. `make` runs parallel loops, so it cannot run under the lock.
    template <typename Slot, typename Make>
    auto kept(const Slot& slot, const Make& make) {
        if (const std::scoped_lock lock(mutex); slot()) {
            return slot();
        }
        auto made = make();
        const std::scoped_lock lock(mutex);
        return slot() = made;
    }
};

Illustrator::Illustrator(std::shared_ptr<const World> world)
    : kit_(std::make_shared<Kit>(std::move(world))) {}

std::vector<SheetLayer> Illustrator::layers(const MapOrder& order) const {
    Kit& kit = *kit_;
    if (styleNamed(order.style).isDrawn() || order.frame.black_only) {
        const auto ground = kit.kept([&]() -> auto& { return kit.ground; },
                                     [&] { return FineGround::of(groundSourcesOf(*kit.world)); });
        return drawn::drawingOf(*kit.world, *ground, order).layers;
    }
    const auto artist = kit.kept(
        [&]() -> auto& { return kit.artists[order.style]; },
        [&] { return std::make_shared<const MapArtist>(kit.world, Theme{.style = order.style}); });
    const auto draw = [artist, map = order.frame.projection](const QRect& part, double px_per_pt) {
        return artist->draw(Scaled(*map, px_per_pt), part);
    };
    SheetLayer layer{QCoreApplication::translate("Core", "Ground"),
                     {Wash{order.frame.area_pt, draw}}};
    layer.clip.addRect(order.frame.area_pt);
    return {layer};
}

StyleColours coloursOf(std::string_view style, const Marks& marks, bool black_only) {
    if (!styleNamed(style).isDrawn() && !black_only) {
        return {QColor(0x26262b), QColor(0x245a8c), Qt::white};
    }
    const drawn::Look look = drawn::lookOf(style, marks, black_only);
    return {look[MapTint::Ink], look[MapTint::Water], look[MapTint::Paper]};
}

SheetLayer paperOf(std::string_view style, const Marks& marks, bool black_only, QSizeF sheet_pt) {
    SheetLayer layer{QCoreApplication::translate("Core", "Paper"), {}};
    const QRectF sheet(QPointF(), sheet_pt);
    const drawn::Look look = drawn::lookOf(style, marks, black_only);
    if (look.washed) {
        layer.items.emplace_back(drawn::agedPaper(look, sheet));
    } else if (const QColor paper = coloursOf(style, marks, black_only).paper; paper != Qt::white) {
        Shape shape{.path = {}, .fill = paper};
        shape.path.addRect(sheet);
        layer.items.emplace_back(shape);
    }
    return layer;
}

} // namespace craton
