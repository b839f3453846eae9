#include "core/atlas/projection.h"
#include "core/model/text.h"

#include <QRectF>

#include <proj.h>

#include <cmath>
#include <map>

namespace craton {
namespace {

/// A picture's longest side. A sliver of a region could otherwise ask for any height.
constexpr int kMostPixels = 1 << 20;

/// PROJ's objects may be used by one thread only, so each thread makes its own.
PJ* transformOf(const NamedProjection& kind) {
    using Context = std::unique_ptr<PJ_CONTEXT, decltype(&proj_context_destroy)>;
    using Transform = std::unique_ptr<PJ, decltype(&proj_destroy)>;
    thread_local const Context context(proj_context_create(), proj_context_destroy);
    thread_local std::map<const NamedProjection*, Transform> transforms;

    auto found = transforms.find(&kind);
    if (found == transforms.end()) {
        proj_log_level(context.get(), PJ_LOG_NONE);
        const std::string definition = std::string("+R=1 +proj=") + kind.proj;
        Transform made(proj_create(context.get(), definition.c_str()), proj_destroy);
        if (!made) {
            throw std::runtime_error("PROJ does not know " + definition);
        }
        found = transforms.emplace(&kind, std::move(made)).first;
    }
    return found->second.get();
}

/// PROJ's map of the unit sphere, after the globe is turned to bring the centre to 0°N 0°E.
class Plane {
public:
    Plane(const NamedProjection& kind, LatLon centre) : kind_(&kind) {
        const Vec3 middle = craton::pointAt(centre);
        const Vec3 east = craton::pointAt(LatLon{0, centre.lon_deg + 90});
        to_globe_ << middle, east, middle.cross(east);
    }

    /// For a place on the turned globe.
    std::optional<QPointF> forward(LatLon place) const {
        const double lat_deg = std::clamp(place.lat_deg, -kind_->limit_deg, kind_->limit_deg);
        const PJ_XY xy = proj_trans(transformOf(*kind_), PJ_FWD,
                                    proj_coord(radians(place.lon_deg), radians(lat_deg), 0, 0))
                             .xy;
        return std::isfinite(xy.x + xy.y) ? std::optional(QPointF(xy.x, xy.y)) : std::nullopt;
    }

    LatLon turned(const Vec3& point) const { return latLonOf(to_globe_.transpose() * point); }

    std::optional<QPointF> positionOf(const Vec3& point) const {
        const LatLon place = turned(point);
        return std::abs(place.lat_deg) <= kind_->limit_deg ? forward(place) : std::nullopt;
    }

    std::optional<Vec3> pointAt(QPointF position) const {
        const PJ_LP angles =
            proj_trans(transformOf(*kind_), PJ_INV, proj_coord(position.x(), position.y(), 0, 0))
                .lp;
        if (!std::isfinite(angles.lam + angles.phi)) {
            return std::nullopt;
        }
        // Some inverses give a finite answer off the map, which projects to somewhere else.
        constexpr double kRoundTrip = 1e-4;
        const LatLon place{degrees(angles.phi), degrees(angles.lam)};
        const auto back = forward(place);
        if (!back || (*back - position).manhattanLength() > kRoundTrip) {
            return std::nullopt;
        }
        return to_globe_ * craton::pointAt(place);
    }

private:
    const NamedProjection* kind_;
    Eigen::Matrix3d to_globe_;
};

class Framed final : public Projection {
public:
    Framed(Plane plane, const QRectF& frame, QSize size, bool upright)
        : plane_(std::move(plane)), middle_(frame.center()), size_(size),
          step_(frame.width() / size.width()), upright_(upright) {
        // The square root of the ground that the central pixel covers.
        const auto middle = plane_.pointAt(middle_);
        const auto right = plane_.pointAt(middle_ + QPointF(step_, 0));
        const auto above = plane_.pointAt(middle_ + QPointF(0, step_));
        pixel_rad_ = middle && right && above
                         ? std::sqrt((*right - *middle).cross(*above - *middle).norm())
                         : step_;
    }

    QSize size() const override { return size_; }

    std::optional<Vec3> pointAt(QPointF position) const override {
        return plane_.pointAt(middle_ + step_ * QPointF(position.x() - size_.width() / 2.0,
                                                        size_.height() / 2.0 - position.y()));
    }

    std::optional<QPointF> positionOf(const Vec3& point) const override {
        const auto on_plane = plane_.positionOf(point);
        if (!on_plane) {
            return std::nullopt;
        }
        const QPointF offset = (*on_plane - middle_) / step_;
        return QPointF(size_.width() / 2.0 + offset.x(), size_.height() / 2.0 - offset.y());
    }

    double radiansPerPixel() const override { return pixel_rad_; }
    bool litByCompass() const override { return upright_; }

private:
    Plane plane_;
    QPointF middle_;
    QSize size_;
    /// A pixel's width on the plane.
    double step_;
    double pixel_rad_;
    bool upright_;
};

/// The rectangle on the plane that holds a region of the globe, or else the whole map.
QRectF frameOf(const Plane& plane, const std::optional<Region>& region) {
    constexpr int kSteps = 120;
    const Region box = region.value_or(Region{});
    Eigen::AlignedBox2d bounds;
    for (int row = 0; row <= kSteps; ++row) {
        for (int column = 0; column <= kSteps; ++column) {
            // A hair inside the box, so that its edges do not wrap round to the far side.
            const double share = mix(1e-9, 1 - 1e-9, static_cast<double>(column) / kSteps);
            const LatLon place{mix(box.south_deg, box.north_deg, static_cast<double>(row) / kSteps),
                               box.west_deg + box.widthDeg() * share};
            if (const auto at = plane.forward(region ? plane.turned(pointAt(place)) : place)) {
                bounds.extend(Eigen::Vector2d(at->x(), at->y()));
            }
        }
    }
    if (bounds.isEmpty() || bounds.sizes().minCoeff() <= 0) {
        throw InputError(translatable("Core", "the region is out of sight in this projection"));
    }
    return {bounds.min().x(), bounds.min().y(), bounds.sizes().x(), bounds.sizes().y()};
}

QSize pictureSize(int width_px, double height_over_width) {
    const double height_px = std::max(1.0, std::round(width_px * height_over_width));
    if (height_px > kMostPixels) {
        throw InputError(translatable("Core", "the region is too narrow for its height"));
    }
    return {width_px, static_cast<int>(height_px)};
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
    };
    return table;
}

std::shared_ptr<const Projection> makeProjection(std::string_view name, int width_px,
                                                 std::optional<LatLon> centre,
                                                 std::optional<Region> region) {
    const NamedProjection& kind = projectionNamed(name);
    Region box = region.value_or(Region{});
    validate(width_px, centre.value_or(LatLon{}), box);

    const bool from_afar = name == "orthographic";
    const LatLon middle = centre.value_or(LatLon{
        from_afar ? (box.south_deg + box.north_deg) / 2 : 0, box.west_deg + box.widthDeg() / 2});
    if (name == "equirectangular" && middle.lat_deg == 0) {
        if (!region) {
            box = {-90, middle.lon_deg - 180, 90, middle.lon_deg + 180};
        }
        return equirectangular(
            box, pictureSize(width_px, (box.north_deg - box.south_deg) / box.widthDeg()));
    }
    if (from_afar && !region) {
        return orthographic(middle, width_px);
    }
    const Plane plane(kind, middle);
    const QRectF frame = frameOf(plane, region);
    return std::make_shared<Framed>(plane, frame,
                                    pictureSize(width_px, frame.height() / frame.width()),
                                    middle.lat_deg == 0 && !from_afar);
}

} // namespace craton
