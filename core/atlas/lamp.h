#pragma once

#include "core/atlas/channels.h"
#include "core/atlas/tile.h"

#include <cmath>

namespace craton {

/// A slope: the rise along the light's rays, and at right angles to them.
struct Rise {
    float along = 0;
    float aside = 0;

    float steepness() const { return std::sqrt(along * along + aside * aside); }
    Rise operator+(Rise other) const { return {along + other.along, aside + other.aside}; }
    Rise operator*(float factor) const { return {along * factor, aside * factor}; }
};

/// The light at one pixel. It works on the globe, so it is the same through every face and
/// projection.
class Lamp {
public:
    /// From the north-west if it is given the north pole, or else from the picture's top left.
    Lamp(const Tile& tile, const Cross& cross, const std::optional<Vec3f>& pole) {
        const Vec3f up = tile[cross.middle].point.cast<float>();
        const Vec3f a = (tile[cross.right].point - tile[cross.left].point).cast<float>();
        const Vec3f b = (tile[cross.below].point - tile[cross.above].point).cast<float>();
        if (pole) {
            const Vec3f east = pole->cross(up);
            ray_ = east - up.cross(east);
            // North-west means nothing at a pole, so from 78° the light rises to stand overhead.
            slant_ = ease(0, square(0.21F), east.squaredNorm());
        } else {
            ray_ = a + b;
        }
        ray_ *= 1 / (ray_.norm() + 1e-20F);
        aside_ = up.cross(ray_);
        const Rise on_a{a.dot(ray_), a.dot(aside_)};
        const Rise on_b{b.dot(ray_), b.dot(aside_)};
        const float area = on_a.along * on_b.aside - on_a.aside * on_b.along;
        const float scale = std::abs(area) > 1e-30F ? 2 / area : 0;
        for_across_ = Rise{on_b.aside, -on_b.along} * scale;
        for_down_ = Rise{-on_a.aside, on_a.along} * scale;
    }

    /// For each radian, of a field that changes so much for one pixel across and one down.
    Rise rise(float across, float down) const { return for_across_ * across + for_down_ * down; }
    /// The tangent on the globe that points up a slope.
    Vec3f uphill(Rise slope) const { return ray_ * slope.along + aside_ * slope.aside; }

    /// From -1 in deep shade to 1 in full light, for a slope that is scaled so that 1 is steep.
    float lightOn(Rise slope) const {
        // Steep ground is a little darker whichever way it faces, so no range hides along the rays.
        const float steepness = slope.steepness();
        const float darkening = mix(0.4F, 0.13F, slant_);
        // The root lets plains show their valleys without blackening the mountains.
        return (slant_ * slope.along - darkening * steepness) /
               (0.14F + 0.95F * std::sqrt(steepness) + 0.68F * steepness);
    }

private:
    Vec3f ray_;
    Vec3f aside_;
    Rise for_across_;
    Rise for_down_;
    float slant_ = 1;
};

} // namespace craton
