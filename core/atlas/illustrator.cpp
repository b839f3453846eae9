#include "core/atlas/illustrator.h"

#include "core/atlas/drawn/scaled.h"
#include "core/atlas/map_artist.h"

#include <QCoreApplication>

namespace craton {

struct Illustrator::Kit {
    std::shared_ptr<const World> world;
};

Illustrator::Illustrator(std::shared_ptr<const World> world)
    : kit_(std::make_shared<Kit>(std::move(world))) {}

std::vector<SheetLayer> Illustrator::layers(const MapOrder& order) const {
    const auto artist = std::make_shared<const MapArtist>(kit_->world, Theme{.style = order.style});
    const auto draw = [artist, map = order.frame.projection](const QRect& part, double px_per_pt) {
        return artist->draw(Scaled(*map, px_per_pt), part);
    };
    SheetLayer layer{QCoreApplication::translate("Core", "Ground"),
                     {Wash{order.frame.area_pt, draw}}};
    layer.clip.addRect(order.frame.area_pt);
    return {layer};
}

StyleColours coloursOf(std::string_view /*style*/, const Marks& /*marks*/, bool /*black_only*/) {
    return {Qt::black, Qt::black, Qt::white};
}

SheetLayer paperOf(std::string_view /*style*/, const Marks& /*marks*/, bool /*black_only*/,
                   QSizeF /*sheet_pt*/) {
    return {QCoreApplication::translate("Core", "Paper"), {}};
}

} // namespace craton
