#include "ui/views/view_projection.h"

#include <cmath>

namespace craton {
namespace {

double shorterSide(QSize size) {
    return std::max(1, std::min(size.width(), size.height()));
}

/// One turn of the world fills the width at a zoom of 1. Closer in, the scale tends to the globe's.
double flatScale(double zoom, QSize size) {
    const double whole_deg = 360.0 / std::max(1, size.width());
    const double globe_deg = degrees(kFarthestRange / kFocalLength) / shorterSide(size);
    return std::min(whole_deg, mix(globe_deg, whole_deg, 1 / zoom) / zoom);
}

} // namespace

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
