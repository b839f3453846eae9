#include "core/atlas/pages/framing.h"

#include "core/atlas/turned.h"
#include "core/pipeline/world.h"

#include <QTransform>
#include <QtMath>

namespace craton {
namespace {

/// Nearer a pole, a world's projection is tipped over to put the centre on its equator.
constexpr double kHighestUprightDeg = 75;
/// Narrower than this, the world is larger as one hemisphere above the other.
constexpr double kTallRoom = 0.8;
/// Leaves room for the rims of both hemispheres.
constexpr double kBetweenDiscsPt = 18;

/// The land along each whole meridian, from 0°E, and its mean position.
struct LandSpread {
    std::array<double, 360> along{};
    Vec3 sum = Vec3::Zero();

    /// A cut matters most on the meridian itself, and somewhat for a few degrees beside it.
    double near(int lon_deg) const {
        constexpr int kReachDeg = 9;
        double land = 0;
        for (int off_deg = -kReachDeg; off_deg <= kReachDeg; ++off_deg) {
            land += along[(lon_deg + off_deg + 720) % 360] * (kReachDeg + 1 - std::abs(off_deg));
        }
        return land;
    }
};

LandSpread landSpreadOf(const World& world, const Turn& turn) {
    LandSpread spread;
    for (int lon_deg = 0; lon_deg < 360; ++lon_deg) {
        for (int lat_deg = -89; lat_deg < 90; lat_deg += 2) {
            const Vec3 point = pointAt(LatLon{1.0 * lat_deg, 1.0 * lon_deg});
            if (world.ground().nearest(turn.toGround(point)) > 0) {
                spread.along[lon_deg] += std::cos(radians(lat_deg));
                spread.sum += point * std::cos(radians(lat_deg));
            }
        }
    }
    return spread;
}

/// The centre that puts the map's cuts, and a spread's gutter, in the sea.
LatLon kindestCentre(const World& world, const Turn& turn, const NamedProjection& kind,
                     bool spread) {
    const LandSpread land = landSpreadOf(world, turn);
    const bool two_discs = std::string_view(kind.name) == "hemispheres";
    if (followsItsCentre(kind) && !two_discs) {
        return land.sum.isZero() ? LatLon{} : latLonOf(land.sum.normalized());
    }
    std::pair<double, int> best{std::numeric_limits<double>::max(), 0};
    for (int lon_deg = 0; lon_deg < 360; lon_deg += 5) {
        const double cut = two_discs
                               ? land.near(lon_deg - 90) + land.near(lon_deg + 90)
                               : land.near(lon_deg + 180) + (spread ? 0.8 : 0) * land.near(lon_deg);
        best = std::min(best, {cut, lon_deg});
    }
    return {0, std::remainder(best.second, 360)};
}

MapPlane planeRound(const NamedProjection& kind, LatLon centre) {
    const bool upright = !followsItsCentre(kind) && std::abs(centre.lat_deg) <= kHighestUprightDeg;
    return {kind, upright ? LatLon{0, centre.lon_deg} : centre};
}

double radiansPerUnitAcross(const MapPlane& plane, QPointF at) {
    constexpr double kProbe = 1e-4;
    const auto left = plane.pointAt(at - QPointF(kProbe, 0));
    const auto right = plane.pointAt(at + QPointF(kProbe, 0));
    return left && right ? angleBetween(*left, *right) / (2 * kProbe) : 1;
}

/// `origin` of the plane goes to the middle of `room_pt`.
PageMap mapOf(const MapPlane& plane, QPointF origin, double step, const QRectF& room_pt,
              const PageLayout& layout, const Turn& turn) {
    const QSize size(qCeil(layout.size_pt.width()), qCeil(layout.size_pt.height()));
    QTransform to_sheet = QTransform::fromTranslate(room_pt.center().x(), room_pt.center().y());
    to_sheet.scale(1 / step, -1 / step).translate(-origin.x(), -origin.y());
    PageMap map{.projection = turned(pictureOf(plane, origin, room_pt.center(), step, size), turn),
                .centre_pt = to_sheet.map(QPointF())};
    for (const QPolygonF& outline : plane.outlines()) {
        map.outlines_pt.push_back(to_sheet.map(outline));
    }
    return map;
}

/// Side by side or one above the other, and on a spread clear of the gutter.
QPointF secondDiscIn(const QRectF& room_pt, const PageLayout& layout) {
    const bool tall = room_pt.width() < room_pt.height() && layout.leaves.size() == 1;
    const double gap_pt =
        kBetweenDiscsPt + (layout.leaves.size() > 1 ? layout.gutter_pt.width() : 0);
    const QSizeF room = tall ? room_pt.size().transposed() : room_pt.size();
    const double diameter_pt = std::max(1.0, std::min((room.width() - gap_pt) / 2, room.height()));
    return (tall ? QPointF(0, -kPi) : QPointF(kPi, 0)) * (1 + gap_pt / diameter_pt);
}

PageMap frameWorld(const World& world, const Framing& framing, const PageLayout& layout,
                   const QRectF& room_pt) {
    const Turn turn(world.recipe.parameters);
    const char* const fitting =
        room_pt.width() < kTallRoom * room_pt.height() ? "hemispheres" : "winkel-tripel";
    const NamedProjection& kind =
        projectionNamed(framing.projection.empty() ? fitting : framing.projection.c_str());
    const LatLon centre = framing.centre
                              ? *framing.centre
                              : kindestCentre(world, turn, kind, layout.leaves.size() > 1);
    const MapPlane plane(kind, centre, secondDiscIn(room_pt, layout));
    const QRectF bounds = plane.bounds({});
    const double step =
        std::max(bounds.width() / room_pt.width(), bounds.height() / room_pt.height());
    PageMap map = mapOf(plane, bounds.center(), step, room_pt, layout, turn);
    map.is_whole_world = true;
    const std::string_view name = kind.name;
    map.north_is_up = std::abs(centre.lat_deg) < 45 && name != "conic" && name != "azimuthal";
    return map;
}

PageMap frameRegion(const World& world, const Framing& framing, const PageLayout& layout,
                    const QRectF& area_pt) {
    const Turn turn(world.recipe.parameters);
    const LatLon centre = turn.latLonOnMap(pointAt(framing.centre.value_or(LatLon{})));
    const double point_rad = framing.width_km / world.radiusKm() / area_pt.width();
    const NamedProjection& kind =
        framing.projection.empty()
            ? fittingProjection(centre.lat_deg,
                                point_rad * std::hypot(area_pt.width(), area_pt.height()) / 2)
            : projectionNamed(framing.projection);
    const MapPlane plane = planeRound(kind, centre);
    const QPointF origin = plane.positionOf(pointAt(centre)).value_or(QPointF());
    PageMap map = mapOf(plane, origin, point_rad / radiansPerUnitAcross(plane, origin), area_pt,
                        layout, turn);
    map.centre_pt = area_pt.center();
    map.north_is_up = std::abs(centre.lat_deg) <= kHighestUprightDeg;
    return map;
}

void validate(const Framing& framing) {
    const LatLon centre = framing.centre.value_or(LatLon{});
    if (!std::isfinite(centre.lat_deg + centre.lon_deg) || std::abs(centre.lat_deg) > 90) {
        throw InputError(translatable("Core", "the centre's latitude must be from -90 to 90"));
    }
    const bool fits = framing.width_km >= kNarrowestMapKm && framing.width_km <= kWidestMapKm;
    if (framing.width_km != 0 && !fits) {
        throw InputError(translatable("Core", "a page must show from %1 to %2 km, not %3"),
                         {toText(kNarrowestMapKm), toText(kWidestMapKm), toText(framing.width_km)});
    }
}

} // namespace

PageMap frameMap(const World& world, const Framing& framing, const PageLayout& layout,
                 const QRectF& area_pt, const QRectF& room_pt) {
    validate(framing);
    PageMap map = framing.width_km == 0 ? frameWorld(world, framing, layout, room_pt)
                                        : frameRegion(world, framing, layout, area_pt);
    map.area_pt = area_pt;
    return map;
}

Framing framingOf(const World& world, const Region& region, const std::string& projection,
                  std::optional<LatLon> centre, QSizeF room_pt) {
    const NamedProjection& fitting = fittingProjection(region);
    const NamedProjection& kind = projection.empty() ? fitting : projectionNamed(projection);
    if (!centre) {
        // A box's edges bow, so the middle of its picture is not the middle of its degrees.
        const MapPlane first = planeRound(kind, middleOf(region));
        const auto middle = first.pointAt(first.bounds(region).center());
        const LatLon box_middle = middleOf(region);
        centre = {middle && std::abs(box_middle.lat_deg) < 90 ? latLonOf(*middle).lat_deg
                                                              : box_middle.lat_deg,
                  box_middle.lon_deg};
    }
    const MapPlane plane = planeRound(kind, *centre);
    const QPointF origin = plane.positionOf(pointAt(*centre)).value_or(QPointF());
    const QRectF bounds = plane.bounds(region).translated(-origin);
    const double half_width =
        std::max({-bounds.left(), bounds.right(),
                  std::max(-bounds.top(), bounds.bottom()) * room_pt.width() / room_pt.height()});
    const double width_km = 2 * half_width * radiansPerUnitAcross(plane, origin) * world.radiusKm();
    return {kind.name, latLonOf(Turn(world.recipe.parameters).groundAt(*centre)),
            std::clamp(width_km, kNarrowestMapKm, kWidestMapKm)};
}

double radiansPerPoint(const PageMap& map, QPointF direction) {
    const auto before = map.projection->pointAt(map.centre_pt - direction / 2);
    const auto after = map.projection->pointAt(map.centre_pt + direction / 2);
    return before && after ? angleBetween(*before, *after) : map.projection->radiansPerPixel();
}

} // namespace craton
