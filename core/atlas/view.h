#pragma once

#include "core/atlas/projection.h"

#include <QRect>

#include <span>

namespace craton {

/// A disc on the globe.
struct Cap {
    Vec3 centre = Vec3::UnitZ();
    double radius_rad = kPi;
};

/// A cap that holds all the points.
Cap capOf(std::span<const Vec3> points);

/// Axes for drawing a symbol at a point of the globe, each one pixel long.
struct SymbolAxes {
    Vec3 origin;
    Vec3 forward;
    Vec3 left;

    Vec3 at(double forward_px, double left_px) const {
        return (origin + forward * forward_px + left * left_px).normalized();
    }
};

/// The part of a picture that is being drawn.
class View {
public:
    View(const Projection& projection, const QRect& part);

    const Projection& projection() const { return projection_; }
    const QRect& part() const { return part_; }
    double pixelRad() const { return projection_.radiansPerPixel(); }

    /// False only if nothing in the cap is in sight.
    bool mayShow(const Cap& cap) const;
    /// The lowest and highest latitude within `reach_rad` of what is in sight, in radians, if
    /// `pole` is north.
    std::pair<double, double> latitudes(const Vec3& pole, double reach_rad = 0) const;
    /// Of points spread evenly over the whole globe, those that may be within `reach_px` of the
    /// part. Every part and every face of one scale gets the same points.
    std::vector<Vec3> scatter(double spacing_px, double reach_px) const;
    /// Facing along the tangent `forward`. It undoes the map's stretching, so that a symbol near a
    /// pole has the same shape as one on the equator.
    SymbolAxes axesAt(const Vec3& point, const Vec3& forward) const;

private:
    const Projection& projection_;
    QRect part_;
    Cap sight_;
};

} // namespace craton
