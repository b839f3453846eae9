#include "core/atlas/pages/compositor.h"

#include "core/atlas/map_artist.h"
#include "core/atlas/pages/border.h"
#include "core/atlas/pages/cartouche.h"
#include "core/atlas/pages/compass_rose.h"
#include "core/atlas/pages/graticule_lines.h"
#include "core/atlas/pages/open_water.h"
#include "core/atlas/sheet/lettering.h"

#include <QCoreApplication>

namespace craton {
namespace {

/// The side of a square as large as a paperback's spread, for which the furniture is designed.
constexpr double kUsualSidePt = 750;
constexpr double kLeastGraticuleGapPt = 62;

QRectF shrunk(const QRectF& rect, double by) {
    return rect.adjusted(by, by, -by, -by);
}

/// Its sizes only.
Burin burinFor(const PageLayout& layout) {
    const double side_pt = std::sqrt(layout.size_pt.width() * layout.size_pt.height());
    const double scale = std::pow(side_pt / kUsualSidePt, 0.65);
    return {.fine_pt = std::max(layout.thinnest_pt, 0.6 * scale),
            .type_pt = std::max(layout.smallest_type_pt + 0.5, 8 * scale),
            .scale = scale};
}

bool hasNumerals(const MapPage& page) {
    return page.furniture.graticule && page.framing.width_km > 0;
}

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

/// Puts the title, the scale bar and the compass rose where they hide least.
class Furnisher {
public:
    Furnisher(const World& world, const Burin& burin, std::span<const Place> places,
              ComposedPage& composed)
        : world_(world), burin_(burin), composed_(composed),
          room_pt_(shrunk(composed.map.area_pt & composed.layout.safe_pt, 9 * burin.scale)),
          water_(world, composed.map, room_pt_, places) {
        water_.forbid(composed.layout.gutter_pt);
        for (const QRectF& reserved : composed.map.reserved_pt) {
            water_.forbid(reserved);
        }
    }

    void addTitle(const QString& title) {
        if (title.size() > kLongestTitle) {
            throw InputError(translatable("Core", "a title may have at most %1 letters"),
                             {toText(kLongestTitle)});
        }
        const double leaf_pt =
            (room_pt_.width() - (isSpread() ? composed_.layout.gutter_pt.width() : 0)) /
            (isSpread() ? 2 : 1);
        // In the corner beside a round map there is more room for two short lines than one long.
        const double wanted_pt = (composed_.map.is_whole_world ? 185 : 270) * burin_.scale;
        Ornament ornament = cartouche(title, burin_, std::min(wanted_pt, 0.9 * leaf_pt));
        const auto place =
            water_.claim(ornament.bounds().size(), {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5, 0}});
        if (!place) {
            throw InputError(translatable("Core", "the title is too long for this page"));
        }
        put(QCoreApplication::translate("Core", "Title"), std::move(ornament), *place);
    }

    void addScale(DistanceUnit unit, bool map_is_busy) {
        const double longest_pt = std::min(
            (composed_.map.is_whole_world ? 115 : 150) * burin_.scale, 0.35 * room_pt_.width());
        const ScaleBar bar = measureScale(composed_.map, world_.radiusKm(), unit, longest_pt);
        const auto place = water_.claim(drawScale(bar, burin_, false).bounds().size(),
                                        {{1, 1}, {0, 1}, {1, 0}, {0, 0}, {0.5, 1}});
        if (place) {
            const bool backed =
                water_.coversLand(*place) || (map_is_busy && water_.hiddenUnder(*place) > 0);
            put(QCoreApplication::translate("Core", "Scale bar"), drawScale(bar, burin_, backed),
                *place);
            composed_.scale_bar = bar;
        }
    }

    void addCompass() {
        if (composed_.map.is_whole_world && !composed_.map.north_is_up) {
            return;
        }
        Ornament rose = compassRose(burin_);
        // It may have to point any way.
        const double height_pt = rose.bounds().height();
        const QSizeF size =
            composed_.map.is_whole_world ? rose.bounds().size() : QSizeF(height_pt, height_pt);
        const double in = composed_.map.is_whole_world ? 0 : 0.04;
        const auto place = water_.claim(
            size,
            {{in, 1 - in}, {1 - in, in}, {1 - in, 1 - in}, {in, in}, {in, 0.5}, {1 - in, 0.5}});
        if (!place) {
            return;
        }
        if (const auto north_deg =
                northAt(composed_.map, Turn(world_.recipe.parameters), place->center())) {
            rose.apply(QTransform().rotate(*north_deg));
            put(QCoreApplication::translate("Core", "Compass rose"), std::move(rose), *place);
        }
    }

    std::vector<SheetLayer> layers;
    std::vector<QPolygonF> clearings;

private:
    bool isSpread() const { return composed_.layout.leaves.size() > 1; }

    void put(const QString& name, Ornament ornament, const QRectF& place) {
        const QPointF shift = place.center() - ornament.bounds().center();
        ornament.apply(QTransform::fromTranslate(shift.x(), shift.y()));
        composed_.furniture_pt.push_back(ornament.bounds());
        clearings.push_back(ornament.outline);
        layers.push_back({name, std::move(ornament.items)});
    }

    const World& world_;
    const Burin& burin_;
    ComposedPage& composed_;
    QRectF room_pt_;
    OpenWater water_;
};

std::vector<Place> shownPlaces(const Authored& authored, const Shown& shown) {
    std::vector<Place> places;
    std::ranges::copy_if(authored.places, std::back_inserter(places), [&](const Place& place) {
        return shown.names && std::ranges::find(shown.hidden, place.id) == shown.hidden.end();
    });
    return places;
}

SheetLayer graticuleLayer(const PageMap& map, const Turn& turn, const Burin& burin,
                          const std::vector<QPolygonF>& clearings) {
    // Dotted, because a solid line as heavy as a printer asks would cage the map.
    Shape lines = burin.line(
        graticuleLines(map, turn, intervalDeg(map, kLeastGraticuleGapPt * burin.scale), clearings));
    lines.dashes_pt = {0.01 * burin.fine_pt, 3.6 * burin.fine_pt};
    return {QCoreApplication::translate("Core", "Graticule"), {lines}, pathOf(map.area_pt)};
}

} // namespace

QRectF areaOf(const MapPage& page) {
    const PageLayout layout = layoutOf(page.format);
    return page.furniture.border
               ? shrunk(layout.safe_pt, borderWidthPt(burinFor(layout), hasNumerals(page)))
               : QRectF(QPointF(), layout.size_pt);
}

PageMap mapOf(const World& world, const MapPage& page) {
    const PageLayout layout = layoutOf(page.format);
    const Burin burin = burinFor(layout);
    const QRectF area = areaOf(page);
    const double air_pt = rimWidthPt(burin) + (page.furniture.border ? 4 * burin.scale : 0);
    return frameMap(world, page.framing, layout, area, shrunk(area & layout.safe_pt, air_pt));
}

ComposedPage Compositor::compose(const Authored& authored, const MapPage& page) const {
    return compose(authored, page, mapOf(*world_, page));
}

ComposedPage Compositor::compose(const Authored& authored, const MapPage& page,
                                 const PageMap& map) const {
    styleNamed(page.style);
    const PageLayout layout = layoutOf(page.format);
    const bool black_only = page.style == "ink" && page.format.printer != Printer::Screen;
    ComposedPage composed{.sheet = {layout.size_pt},
                          .layout = layout,
                          .map = map,
                          .frame = {map.projection, map.area_pt, layout.thinnest_pt,
                                    layout.smallest_type_pt, black_only}};
    const StyleColours colours = coloursOf(page.style, authored.marks, black_only);
    Burin burin = burinFor(layout);
    burin.ink = colours.ink;
    burin.paper = colours.paper;
    const QString family = QString::fromStdString(authored.name_type.lands_font);
    burin.roman = bookFont(family);
    burin.italic = bookFont(family, true);

    const Furniture& furniture = page.furniture;
    Furnisher furnisher(*world_, burin, shownPlaces(authored, page.shown), composed);
    if (const QString title = QString::fromStdString(furniture.title).simplified();
        !title.isEmpty()) {
        furnisher.addTitle(title);
    }
    if (furniture.scale_bar) {
        furnisher.addScale(furniture.unit, !styleNamed(page.style).isDrawn());
    }
    if (furniture.compass) {
        furnisher.addCompass();
    }
    addNames(authored, page, composed);
    addGround(authored.marks, page.style, furnisher.clearings, composed);

    std::vector<SheetLayer>& layers = composed.sheet.layers;
    const Turn turn(world_->recipe.parameters);
    if (furniture.graticule) {
        std::vector<QPolygonF> clearings = composed.names.clearings;
        clearings.insert(clearings.end(), furnisher.clearings.begin(), furnisher.clearings.end());
        // It passes behind the drawn mountains and trees.
        layers.insert(std::ranges::find(layers, QCoreApplication::translate("Core", "Open ground"),
                                        &SheetLayer::name),
                      graticuleLayer(map, turn, burin, clearings));
    }
    std::ranges::move(std::exchange(composed.names.layers, {}), std::back_inserter(layers));
    layers.push_back({QCoreApplication::translate("Core", "Edge of the world"), drawRim(map, burin),
                      pathOf(map.area_pt)});
    if (furniture.border) {
        const double numerals_deg =
            hasNumerals(page) ? intervalDeg(map, kLeastGraticuleGapPt * burin.scale) : 0;
        layers.push_back({QCoreApplication::translate("Core", "Border"),
                          drawBorder(map, layout, turn, burin, numerals_deg)});
    }
    std::ranges::move(furnisher.layers, std::back_inserter(layers));
    std::erase_if(layers, [](const SheetLayer& layer) { return layer.items.empty(); });
    return composed;
}

ComposedPage Compositor::composePlain(const Authored& authored, const Theme& theme,
                                      const std::shared_ptr<const Projection>& picture,
                                      double px_per_pt) const {
    styleNamed(theme.style);
    const QRectF sheet(QPointF(), QSizeF(picture->size()) / px_per_pt);
    const auto projection = moved(picture, 1 / px_per_pt, {}, sheet.toAlignedRect().size());
    ComposedPage composed{
        .sheet = {sheet.size()},
        .layout = {.size_pt = sheet.size(),
                   .leaves = {{sheet, sheet}},
                   .safe_pt = shrunk(sheet, 2)},
        .map = {.projection = projection, .area_pt = sheet, .centre_pt = sheet.center()},
        .frame = {projection, sheet}};
    addNames(authored, {.style = theme.style}, composed);
    std::vector<SheetLayer>& layers = composed.sheet.layers;
    if (theme == Theme{.style = theme.style, .marks = theme.marks}) {
        addGround(theme.marks, theme.style, {}, composed);
    } else {
        const auto draw = [artist = std::make_shared<const MapArtist>(world_, theme), projection,
                           size = sheet.size()](const QRect& part, double scale) {
            return artist->draw(*moved(projection, scale, {}, (size * scale).toSize()), part);
        };
        layers.push_back({QCoreApplication::translate("Core", "Ground"), {Wash{sheet, draw}}});
    }
    std::ranges::move(std::exchange(composed.names.layers, {}), std::back_inserter(layers));
    std::erase_if(layers, [](const SheetLayer& layer) { return layer.items.empty(); });
    return composed;
}

void Compositor::addNames(const Authored& authored, const MapPage& page,
                          ComposedPage& composed) const {
    NameOrder order{.places = authored.places,
                    .shown = page.shown,
                    .type = authored.name_type,
                    .look = nameLookOf(page.style, authored.marks),
                    .keep_outs_pt = composed.furniture_pt,
                    .safe_pt = composed.layout.safe_pt};
    std::ranges::copy(composed.map.reserved_pt, std::back_inserter(order.keep_outs_pt));
    if (!composed.layout.gutter_pt.isEmpty()) {
        order.keep_outs_pt.push_back(composed.layout.gutter_pt);
    }
    composed.names = layOutNames(world_, composed.frame, order);
}

void Compositor::addGround(const Marks& marks, const std::string& style,
                           std::vector<QPolygonF> clearings, ComposedPage& composed) const {
    const MapFrame& frame = composed.frame;
    clearings.insert(clearings.end(), composed.names.clearings.begin(),
                     composed.names.clearings.end());

    std::vector<SheetLayer>& layers = composed.sheet.layers;
    layers.push_back(paperOf(style, marks, frame.black_only, composed.sheet.size_pt));
    std::ranges::move(
        illustrator_.layers({style, marks, frame, std::move(clearings), composed.names.rivers}),
        std::back_inserter(layers));
}

} // namespace craton
