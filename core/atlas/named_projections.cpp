#include "core/atlas/map_plane.h"
#include "core/model/text.h"

#include <cmath>

namespace craton {
namespace {

/// A picture's longest side. A sliver of a region could otherwise ask for any height.
constexpr int kMostPixels = 1 << 20;

QSize pictureSize(int width_px, double height_over_width) {
    const double height_px = std::max(1.0, std::round(width_px * height_over_width));
    if (height_px > kMostPixels) {
        throw InputError(translatable("Core", "the region is too narrow for its height"));
    }
    return {width_px, static_cast<int>(height_px)};
}

void validate(int width_px, LatLon centre, const Region& region) {
    if (width_px < 1 || width_px > kMostPixels) {
        throw InputError(translatable("Core", "a map's width must be from 1 to %1 pixels"),
                         {std::to_string(kMostPixels)});
    }
    if (!std::isfinite(centre.lat_deg + centre.lon_deg) || std::abs(centre.lat_deg) > 90) {
        throw InputError(translatable("Core", "the centre's latitude must be from -90 to 90"));
    }
    const bool rises =
        -90 <= region.south_deg && region.south_deg < region.north_deg && region.north_deg <= 90;
    if (!rises) {
        throw InputError(translatable(
            "Core", "the region's south must be below its north, and both from -90 to 90"));
    }
    const bool has_width = region.widthDeg() > 0 && region.widthDeg() <= 360;
    if (!has_width) {
        throw InputError(translatable(
            "Core", "the region must span more than 0° and at most 360° of longitude"));
    }
}

} // namespace

const std::vector<NamedProjection>& projectionTable() {
    static const std::vector<NamedProjection> table{
        {"equirectangular", translatable("Core", "Equirectangular"), "eqc"},
        {"mercator", translatable("Core", "Mercator"), "merc", 85.0511287798},
        {"robinson", translatable("Core", "Robinson"), "robin"},
        {"winkel-tripel", translatable("Core", "Winkel tripel"), "wintri"},
        {"equal-earth", translatable("Core", "Equal Earth"), "eqearth"},
        {"mollweide", translatable("Core", "Mollweide"), "moll"},
        {"orthographic", translatable("Core", "Orthographic"), "ortho"},
        {"hemispheres", translatable("Core", "Two hemispheres"), "aeqd"},
        {"conic", translatable("Core", "Conic"), "eqdc"},
        {"azimuthal", translatable("Core", "Azimuthal"), "laea"},
    };
    return table;
}

const NamedProjection& projectionNamed(std::string_view name) {
    std::string names;
    for (const NamedProjection& kind : projectionTable()) {
        if (name == kind.name) {
            return kind;
        }
        names += (names.empty() ? "" : ", ") + std::string(kind.name);
    }
    throw InputError(translatable("Core", "there is no projection \"%1\"; the projections are %2"),
                     {std::string(name), names});
}

bool followsItsCentre(const NamedProjection& kind) {
    const std::string_view name = kind.name;
    return name == "orthographic" || name == "hemispheres" || name == "conic" ||
           name == "azimuthal";
}

const NamedProjection& fittingProjection(double centre_lat_deg, double reach_rad) {
    // Further out, an azimuthal map squashes the ground to half its shape.
    constexpr double kFarthestDeg = 90;
    // A cone suits the middle latitudes, so long as its gap round the pole stays out of sight.
    constexpr double kLowestConeDeg = 20;
    constexpr double kHighestConeDeg = 85;
    const double lat_deg = std::abs(centre_lat_deg);
    if (degrees(reach_rad) > kFarthestDeg) {
        return projectionNamed("winkel-tripel");
    }
    const bool cone = lat_deg >= kLowestConeDeg && lat_deg + degrees(reach_rad) <= kHighestConeDeg;
    return projectionNamed(cone ? "conic" : "azimuthal");
}

const NamedProjection& fittingProjection(const Region& region) {
    validate(1, {}, region);
    const LatLon middle = middleOf(region);
    double reach_rad = 0;
    for (const double lat_deg : {region.south_deg, middle.lat_deg, region.north_deg}) {
        reach_rad = std::max(
            reach_rad, angleBetween(pointAt(middle), pointAt(LatLon{lat_deg, region.west_deg})));
    }
    return fittingProjection(middle.lat_deg, reach_rad);
}

LatLon middleOf(const Region& region) {
    const double lat_deg = (region.south_deg + region.north_deg) / 2;
    const bool is_cap = region.widthDeg() > 270 && region.south_deg * region.north_deg > 0;
    return {is_cap ? std::copysign(90.0, lat_deg) : lat_deg,
            region.west_deg + region.widthDeg() / 2};
}

std::shared_ptr<const Projection> makeProjection(std::string_view name, int width_px,
                                                 std::optional<LatLon> centre,
                                                 std::optional<Region> region) {
    const NamedProjection& kind = projectionNamed(name);
    Region box = region.value_or(Region{});
    validate(width_px, centre.value_or(LatLon{}), box);

    LatLon middle = middleOf(box);
    if (!followsItsCentre(kind)) {
        middle.lat_deg = 0;
    } else if (name == "hemispheres" && !region) {
        // The western hemisphere stands on the left.
        middle.lon_deg = -90;
    }
    middle = centre.value_or(middle);
    if (name == "equirectangular" && middle.lat_deg == 0) {
        if (!region) {
            box = {-90, middle.lon_deg - 180, 90, middle.lon_deg + 180};
        }
        return equirectangular(
            box, pictureSize(width_px, (box.north_deg - box.south_deg) / box.widthDeg()));
    }
    if (name == "orthographic" && !region) {
        return orthographic(middle, width_px);
    }
    const MapPlane plane(kind, middle);
    QRectF frame = plane.bounds(region);
    if (name == "conic" && !region) {
        // A fan is lopsided, and the centre belongs in the middle.
        frame |= QRectF(-frame.bottomRight(), frame.size());
    }
    const QSize size = pictureSize(width_px, frame.height() / frame.width());
    return pictureOf(plane, frame.center(), QRectF(QPointF(), size).center(),
                     frame.width() / width_px, size);
}

} // namespace craton
