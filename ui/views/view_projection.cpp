#include "ui/views/view_projection.h"

#include <cmath>

namespace craton {
namespace {

/// In units of the view's shorter side. A long lens shows nearly a whole hemisphere.
constexpr double kFocalLength = 2.2;
/// The eye's height at a zoom of 1, in planet radii. The globe then fills 89% of the view.
constexpr double kFarthestHeight = 4.05;
/// Nearer to a pole than this, holding the ground under the cursor would whirl the globe round.
constexpr double kSteadyLatDeg = 72;

double shorterSide(QSize size) {
    return std::max(1, std::min(size.width(), size.height()));
}

/// One turn of the world fills the width at a zoom of 1. Closer in, the scale tends to the globe's.
double flatScale(double zoom, QSize size) {
    const double whole_deg = 360.0 / std::max(1, size.width());
    const double globe_deg = degrees(kFarthestHeight / kFocalLength) / shorterSide(size);
    return std::min(whole_deg, mix(globe_deg, whole_deg, 1 / zoom) / zoom);
}

} // namespace

GlobeProjection::GlobeProjection(const Viewpoint& viewpoint, QSize size)
    : ViewProjection(viewpoint, size), distance_(1 + kFarthestHeight / viewpoint.zoom),
      focal_px_(kFocalLength * shorterSide(size)) {
    const Vec3 out = viewpoint.turn.groundAt(viewpoint.centre);
    const Vec3 right = viewpoint.turn.groundAt({0, viewpoint.centre.lon_deg + 90});
    axes_ << right.transpose(), out.cross(right).transpose(), out.transpose();
}

std::optional<Vec3> GlobeProjection::seenAt(QPointF position) const {
    const QPointF slope = (position - middle()) / focal_px_;
    const double length2 = 1 + QPointF::dotProduct(slope, slope);
    const double chord2 = square(distance_) - length2 * (square(distance_) - 1);
    if (chord2 < 0) {
        return std::nullopt;
    }
    const double depth = (distance_ - std::sqrt(chord2)) / length2;
    return Vec3(slope.x() * depth, -slope.y() * depth, distance_ - depth);
}

std::optional<Vec3> GlobeProjection::pointAt(QPointF position) const {
    const std::optional<Vec3> seen = seenAt(position);
    return seen ? std::optional<Vec3>(axes_.transpose() * *seen) : std::nullopt;
}

std::optional<QPointF> GlobeProjection::positionOf(const Vec3& point) const {
    const Vec3 seen = axes_ * point;
    if (seen.z() * distance_ < 1) {
        return std::nullopt;
    }
    return middle() + QPointF(seen.x(), -seen.y()) * (focal_px_ / (distance_ - seen.z()));
}

Viewpoint GlobeProjection::anchoring(const Vec3& point, QPointF position) const {
    const std::optional<Vec3> seen = seenAt(position);
    if (!seen) {
        return viewpoint();
    }
    // Tilting by the latitude must lift `seen` to the point's height above the equator. Of the two
    // tilts that do, the one nearer to the present one keeps the motion smooth.
    const double rise =
        portable::asin(viewpoint().turn.toMap(point).z() / std::hypot(seen->y(), seen->z()));
    const double ahead = std::atan2(seen->y(), seen->z());
    const double now = radians(viewpoint().centre.lat_deg);
    const double near_side = rise - ahead;
    const double far_side = std::copysign(kPi, rise) - rise - ahead;
    const double lat =
        std::clamp(std::abs(near_side - now) <= std::abs(far_side - now) ? near_side : far_side,
                   -kPi / 2, kPi / 2);
    const double aside =
        std::atan2(seen->x(), seen->z() * std::cos(lat) - seen->y() * std::sin(lat));
    return over({degrees(lat), onMap(point).lon_deg - degrees(aside)});
}

Viewpoint GlobeProjection::dragged(QPointF from, QPointF to) const {
    const std::optional<Vec3> held = pointAt(from);
    if (held && pointAt(to) && std::abs(onMap(*held).lat_deg) < kSteadyLatDeg) {
        return anchoring(*held, to);
    }
    const QPointF step_deg = (to - from) * degrees(radiansPerPixel());
    const LatLon centre = viewpoint().centre;
    const double ring = std::cos(radians(std::min(std::abs(centre.lat_deg), kSteadyLatDeg)));
    return over({centre.lat_deg + step_deg.y(), centre.lon_deg - step_deg.x() / ring});
}

FlatProjection::FlatProjection(const Viewpoint& viewpoint, QSize size)
    : ViewProjection(viewpoint, size), deg_per_px_(flatScale(viewpoint.zoom, size)),
      centre_{heldInView(viewpoint.centre.lat_deg), viewpoint.centre.lon_deg} {}

double FlatProjection::heldInView(double lat_deg) const {
    const double slack_deg = std::max(0.0, 90 - middle().y() * deg_per_px_);
    return std::clamp(lat_deg, -slack_deg, slack_deg);
}

std::optional<Vec3> FlatProjection::pointAt(QPointF position) const {
    const QPointF offset_deg = (position - middle()) * deg_per_px_;
    const LatLon place{centre_.lat_deg - offset_deg.y(), centre_.lon_deg + offset_deg.x()};
    return std::abs(place.lat_deg) <= 90 ? std::optional(viewpoint().turn.groundAt(place))
                                         : std::nullopt;
}

std::optional<QPointF> FlatProjection::positionOf(const Vec3& point) const {
    const LatLon place = onMap(point);
    return middle() + QPointF(std::remainder(place.lon_deg - centre_.lon_deg, 360.0),
                              centre_.lat_deg - place.lat_deg) /
                          deg_per_px_;
}

Viewpoint FlatProjection::anchoring(const Vec3& point, QPointF position) const {
    const LatLon place = onMap(point);
    const QPointF offset_deg = (position - middle()) * deg_per_px_;
    return over({heldInView(place.lat_deg + offset_deg.y()), place.lon_deg - offset_deg.x()});
}

Viewpoint FlatProjection::dragged(QPointF from, QPointF to) const {
    const QPointF step_deg = (to - from) * deg_per_px_;
    return over({heldInView(centre_.lat_deg + step_deg.y()), centre_.lon_deg - step_deg.x()});
}

QRectF FlatProjection::spanDeg() const {
    return {QPointF(centre_.lon_deg, -centre_.lat_deg) - middle() * deg_per_px_,
            QSizeF(size()) * deg_per_px_};
}

} // namespace craton
