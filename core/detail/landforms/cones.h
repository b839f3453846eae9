#pragma once

#include "core/sphere/field.h"

#include <unordered_map>

namespace craton {

/// The steep summits of live volcanoes, which are too narrow for the grid.
class Cones {
public:
    struct Flank {
        double height_m = 0;
        Vec3 slope = Vec3::Zero();
        /// From 0 off the cone to 1 at its crater.
        double share = 0;
    };

    static constexpr double kTallestM = 1700;

    /// Each vent that is above the sea gets a cone on the nearest top of the ground.
    Cones(std::span<const Vec3> vents, const Field<float>& height_m, double radius_m);

    Flank at(const Vec3& point, double scale_m) const;

private:
    struct Cone {
        Vec3 top;
        double height_m;
        double radius_m;
    };

    Grid files_;
    double radius_m_;
    std::unordered_multimap<Cell, Cone> filed_;
};

} // namespace craton
