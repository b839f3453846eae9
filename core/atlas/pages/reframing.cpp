#include "core/atlas/pages/reframing.h"

#include "core/model/turn.h"
#include "core/pipeline/world.h"

namespace craton {
namespace {

/// The ground at `to_pt`, or failing that the last on the way there from `from_pt`.
std::optional<Vec3> groundTowards(const PageMap& map, QPointF from_pt, QPointF to_pt) {
    constexpr int kSteps = 32;
    for (int step = kSteps; step >= 0; --step) {
        if (auto point = map.projection->pointAt(from_pt + (to_pt - from_pt) * step / kSteps)) {
            return point;
        }
    }
    return std::nullopt;
}

double widthKm(const World& world, const PageMap& map) {
    return radiansPerPoint(map) * map.area_pt.width() * world.radiusKm();
}

} // namespace

Framing panned(const World& world, const MapPage& page, const PageMap& map, QPointF by_pt) {
    Framing framing = page.framing;
    if (!map.is_whole_world) {
        if (const auto centre = groundTowards(map, map.centre_pt, map.centre_pt - by_pt)) {
            framing.centre = latLonOf(*centre);
        }
        return framing;
    }
    const Vec3 middle = map.projection->pointAt(map.centre_pt).value_or(Vec3::UnitX());
    const double lon_deg = Turn(world.recipe.parameters).latLonOnMap(middle).lon_deg;
    const bool tips = !framing.projection.empty() && framing.projection != "hemispheres" &&
                      followsItsCentre(projectionNamed(framing.projection));
    LatLon centre = framing.centre.value_or(tips ? Turn(world.recipe.parameters).latLonOnMap(middle)
                                                 : LatLon{0, lon_deg});
    const QPointF by_deg = by_pt * degrees(radiansPerPoint(map));
    centre.lon_deg = std::remainder(centre.lon_deg - by_deg.x(), 360);
    if (tips) {
        centre.lat_deg = std::clamp(centre.lat_deg + by_deg.y(), -90.0, 90.0);
    }
    framing.centre = centre;
    return framing;
}

Framing zoomed(const World& world, const MapPage& page, const PageMap& map, QPointF at_pt,
               double factor) {
    if (map.is_whole_world && factor <= 1) {
        return page.framing;
    }
    MapPage whole = page;
    whole.framing = {page.framing.projection, LatLon{}};
    const double now_km = map.is_whole_world ? widthKm(world, map) : page.framing.width_km;
    const double width_km = std::clamp(now_km / factor, kNarrowestMapKm, kWidestMapKm);
    if (factor < 1 && width_km >= 0.95 * widthKm(world, mapOf(world, whole))) {
        return {page.framing.projection};
    }
    const QPointF middle_pt = at_pt + (map.area_pt.center() - at_pt) * width_km / now_km;
    // Two hemispheres have bare paper in the middle of the page.
    const QPointF sure_pt = map.projection->pointAt(at_pt) ? at_pt : map.centre_pt;
    const auto centre = groundTowards(
        map, sure_pt, map.outlines_pt.size() > 1 && map.is_whole_world ? sure_pt : middle_pt);
    return centre ? Framing{page.framing.projection, latLonOf(*centre), width_km} : page.framing;
}

Framing framingRound(const MapPage& page, LatLon centre, double diameter_km) {
    const QSizeF area = areaOf(page).size();
    const double width_km = diameter_km * std::max(1.0, area.width() / area.height());
    return {page.framing.projection, centre, std::clamp(width_km, kNarrowestMapKm, kWidestMapKm)};
}

} // namespace craton
