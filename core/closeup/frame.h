#pragma once

#include "core/model/recipe.h"

namespace craton {

/// A place on a close-up's flat map: kilometres to the right of its middle, and above it.
using PlaneKm = Eigen::Vector2d;

/// Lays a close-up flat by the stereographic projection, which keeps angles. The corners of the
/// widest frame are stretched by 1.4%.
class CloseUpFrame {
public:
    CloseUpFrame() = default;
    CloseUpFrame(const CloseUp& closeup, double planet_km);

    const Vec3& middle() const { return middle_; }
    double planetKm() const { return planet_km_; }
    double widthKm() const { return width_km_; }
    /// With the margin, in which the close-up gives way to the ground round it.
    double spanKm() const { return width_km_ * 16 / 15; }

    PlaneKm toPlane(const Vec3& point) const {
        return PlaneKm(point.dot(right_), point.dot(up_)) *
               (2 * planet_km_ / std::max(1 + point.dot(middle_), 1e-9));
    }
    Vec3 toGlobe(const PlaneKm& at) const {
        const PlaneKm half = at / (2 * planet_km_);
        const double out = half.squaredNorm();
        return (middle_ * (1 - out) + right_ * (2 * half.x()) + up_ * (2 * half.y())) / (1 + out);
    }

    /// Half the width of the square about the middle that passes through a point.
    double outKm(const Vec3& point) const {
        return point.dot(middle_) > -0.9 ? toPlane(point).cwiseAbs().maxCoeff() : 1e9;
    }
    bool holds(const Vec3& point) const { return outKm(point) <= width_km_ / 2; }
    /// 1 inside the frame, easing to 0 across the margin.
    double shareAt(const Vec3& point) const {
        return smoothstep(spanKm() / 2, width_km_ / 2, outKm(point));
    }
    /// Whether the two may share any ground, margins included.
    bool isNear(const CloseUpFrame& other) const;

private:
    Vec3 middle_ = Vec3::UnitZ();
    Vec3 right_ = Vec3::UnitX();
    Vec3 up_ = Vec3::UnitY();
    double planet_km_ = 1;
    double width_km_ = 0;
};

/// The indices of a recipe's close-ups in the order in which they are laid: the widest first.
std::vector<int> closeUpOrder(const Recipe& recipe);

/// The largest radius of a stroke that a close-up keeps to itself.
double widestOwnStrokeKm(const CloseUp& closeup);

/// The index of the narrowest close-up that holds all of a stroke and is wide enough for its
/// radius. Only that close-up reads the stroke. With none, the stroke is the world's.
std::optional<int> ownerOf(const Recipe& recipe, const Stroke& stroke);

} // namespace craton
