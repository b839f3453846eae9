#pragma once

#include "core/climate/mesh.h"

namespace craton {

/// All that the climate knows of a world: the planet, and its ground at each node. The mesh is
/// fixed to the poles, so `planet.turn` slides the ground under it.
struct Geography {
    Geography(const Planet& world, const Field<float>& ground_m);

    Planet planet;
    Mesh mesh;
    /// The latitude at which the tropical overturning ends.
    double hadley_edge_rad;
    /// The share that is land.
    FixedMap land;
    /// The same for each whole row.
    std::array<float, kRows> row_land{};
    /// 1 where shores run unbroken from the tropics to this row, and 0 beyond a sea that circles
    /// the globe. A current can flow far towards a pole only along a shore.
    std::array<float, kRows> shored{};
    /// The strength of the overturning, from 0 to 1. It needs shores, and is spread more thinly
    /// through a wide polar sea.
    std::array<float, kRows> overturning{};
    /// The mean, with the sea at 0.
    FixedMap height_m;
    /// What the wind must cross: the mean plus one standard deviation.
    FixedMap crest_m;
    /// The shares of a sea-level column's vapour that lie above each of those two.
    FixedMap vapour_above;
    FixedMap vapour_over_crest;

    /// A delay as a share of this planet's year.
    double inYears(double days) const { return days / planet.year_days; }
};

} // namespace craton
