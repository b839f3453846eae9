#pragma once

#include "core/climate/mesh.h"

namespace craton {

/// All that the climate knows of a world: the planet, and its ground at each node.
struct Geography {
    Geography(const Planet& world, const Field<float>& ground_m);

    Planet planet;
    Mesh mesh;
    /// The latitude at which the tropical overturning ends.
    double hadley_edge_rad;
    /// The share that is land.
    FixedMap land = FixedMap(kNodes);
    std::array<float, kRows> row_land{};
    /// The mean, with the sea at 0.
    FixedMap height_m = FixedMap(kNodes);
    /// What the wind must cross: the mean plus one standard deviation.
    FixedMap crest_m = FixedMap(kNodes);

    /// 1 on the equator, fading out beyond the trades. There the spin is too weak to hold up
    /// differences of temperature, and the overturning levels them.
    float tropical(double latitude_rad) const {
        return static_cast<float>(1 -
                                  smoothstep(0.4, 1.2, std::abs(latitude_rad) / hadley_edge_rad));
    }

    /// A delay as a share of this planet's year.
    double inYears(double days) const { return days / planet.year_days; }
};

} // namespace craton
