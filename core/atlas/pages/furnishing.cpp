#include "core/atlas/pages/furnishing.h"

#include "core/atlas/pages/cartouche.h"
#include "core/atlas/pages/compass_rose.h"
#include "core/atlas/pages/open_water.h"
#include "core/model/turn.h"
#include "core/pipeline/world.h"

#include <QCoreApplication>

namespace craton {
namespace {

/// From the frame.
constexpr double kInsetPt = 8;

/// The turn that makes a rose at `at` point north. Nothing where no one way is north.
std::optional<double> northAt(const PageMap& map, const Turn& turn, QPointF at) {
    const auto point = map.projection->pointAt(at);
    if (!point || map.is_whole_world) {
        return map.north_is_up ? std::optional(0.0) : std::nullopt;
    }
    const Vec3 on_map = turn.toMap(*point);
    const auto ahead = map.projection->positionOf(
        turn.toGround(travel(on_map, craton::northAt(on_map), 0.1 * radiansPerPoint(map))));
    return ahead ? std::optional(90 - QLineF(at, *ahead).angle()) : std::nullopt;
}

class Furnisher {
public:
    Furnisher(const World& world, const PageMap& map, const PageLayout& layout, const Burin& burin,
              std::span<const Place> places)
        : world_(world), burin_(burin), map_(map), layout_(layout),
          room_pt_((map.area_pt & layout.safe_pt) - QMarginsF(1, 1, 1, 1) * kInsetPt * burin.scale),
          water_(world, map, room_pt_, places) {
        water_.forbid(layout.gutter_pt);
        for (const QRectF& reserved : map.reserved_pt) {
            water_.forbid(reserved);
        }
    }

    void addTitle(const QString& title) {
        if (title.size() > kLongestTitle) {
            throw InputError(translatable("Core", "a title may have at most %1 letters"),
                             {toText(kLongestTitle)});
        }
        const double leaf_pt = (room_pt_.width() - (isSpread() ? layout_.gutter_pt.width() : 0)) /
                               (isSpread() ? 2 : 1);
        // In the corner beside a round map there is more room for two short lines than one long.
        const double wanted_pt = (map_.is_whole_world ? 185 : 270) * burin_.scale;
        const double widest_pt = std::min(wanted_pt, 0.9 * leaf_pt);
        std::vector<Ornament> titles;
        for (const auto& [size, width] :
             {std::pair{1.0, 1.0}, {0.85, 0.85}, {0.85, 0.65}, {0.7, 0.55}}) {
            titles.push_back(cartouche(title, scaled(size), width * widest_pt));
        }
        const auto berth =
            water_.claim(sizesOf(titles), {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5, 0}});
        if (!berth) {
            throw InputError(translatable("Core", "the title is too long for this page"));
        }
        put(QCoreApplication::translate("Core", "Title"), titles[berth->choice], berth->rect_pt);
    }

    void addScale(DistanceUnit unit, bool map_is_busy) {
        const double longest_pt =
            std::min((map_.is_whole_world ? 115 : 150) * burin_.scale, 0.35 * room_pt_.width());
        std::vector<ScaleBar> bars;
        std::vector<Ornament> drawn;
        for (const double share : {1.0, 0.75, 0.55}) {
            bars.push_back(measureScale(map_, world_.radiusKm(), unit, share * longest_pt));
            drawn.push_back(drawScale(bars.back(), burin_, false));
        }
        if (const auto berth =
                water_.claim(sizesOf(drawn), {{1, 1}, {0, 1}, {1, 0}, {0, 0}, {0.5, 1}})) {
            const QRectF& rect = berth->rect_pt;
            const bool backed =
                water_.coversLand(rect) || (map_is_busy && water_.hiddenUnder(rect) > 0);
            put(QCoreApplication::translate("Core", "Scale bar"),
                drawScale(bars[berth->choice], burin_, backed), rect);
            made.scale_bar = bars[berth->choice];
        }
    }

    void addCompass() {
        const bool upright = map_.is_whole_world;
        if (upright && !map_.north_is_up) {
            return;
        }
        std::vector<Ornament> roses{compassRose(burin_), compassRose(scaled(0.82)),
                                    compassRose(scaled(0.66))};
        std::vector<QSizeF> sizes = sizesOf(roses);
        for (QSizeF& size : sizes) {
            // On a region it may have to point any way.
            size.setWidth(upright ? size.width() : size.height());
        }
        const double in = upright ? 0 : 0.04;
        const auto berth = water_.claim(
            sizes,
            {{in, 1 - in}, {1 - in, in}, {1 - in, 1 - in}, {in, in}, {in, 0.5}, {1 - in, 0.5}});
        if (!berth) {
            return;
        }
        if (const auto north_deg =
                northAt(map_, Turn(world_.recipe.parameters), berth->rect_pt.center())) {
            roses[berth->choice].apply(QTransform().rotate(*north_deg));
            put(QCoreApplication::translate("Core", "Compass rose"), roses[berth->choice],
                berth->rect_pt);
        }
    }

    Furnishings made;

private:
    bool isSpread() const { return layout_.leaves.size() > 1; }

    Burin scaled(double factor) const {
        Burin burin = burin_;
        burin.scale *= factor;
        return burin;
    }

    static std::vector<QSizeF> sizesOf(const std::vector<Ornament>& ornaments) {
        std::vector<QSizeF> sizes(ornaments.size());
        std::ranges::transform(ornaments, sizes.begin(),
                               [](const Ornament& one) { return one.bounds().size(); });
        return sizes;
    }

    void put(const QString& name, Ornament ornament, const QRectF& place) {
        const QPointF shift = place.center() - ornament.bounds().center();
        ornament.apply(QTransform::fromTranslate(shift.x(), shift.y()));
        made.outlines.push_back(ornament.outline);
        made.layers.push_back({name, std::move(ornament.items)});
    }

    const World& world_;
    const Burin& burin_;
    const PageMap& map_;
    const PageLayout& layout_;
    QRectF room_pt_;
    OpenWater water_;
};

} // namespace

Furnishings furnish(const World& world, const PageMap& map, const PageLayout& layout,
                    const Furniture& furniture, const Burin& burin, std::span<const Place> places,
                    bool map_is_busy) {
    Furnisher furnisher(world, map, layout, burin, places);
    if (const QString title = QString::fromStdString(furniture.title).simplified();
        !title.isEmpty()) {
        furnisher.addTitle(title);
    }
    if (furniture.scale_bar) {
        furnisher.addScale(furniture.unit, map_is_busy);
    }
    if (furniture.compass) {
        furnisher.addCompass();
    }
    return std::move(furnisher.made);
}

} // namespace craton
