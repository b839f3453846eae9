#pragma once

#include "core/detail/landforms/lattice.h"

namespace craton {

/// Sand seas: great ridges across the wind, with dunes on their backs and ripples on those.
class Dunes {
public:
    static constexpr double kTallestM = 60;

    Dunes(Key key, double radius_m);

    /// From 0 to 1: sand gathers in about a third of a desert.
    double cover(const Vec3& point) const;
    /// About a mean of 0. `downwind` is a unit tangent.
    double heightM(const Vec3& point, const Vec3& downwind, double scale_m) const;

private:
    std::array<Lattice, 2> seas_;
    std::array<Lattice, 4> waves_;
};

} // namespace craton
