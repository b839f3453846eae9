#pragma once

// Made-up ground and weather, so that these tests do not move when the other stages are tuned.

#include "core/erosion/erode.h"
#include "core/sphere/noise.h"

namespace craton {

inline Climate evenClimate(float runoff_mm = 300, float lake_loss_mm = 300, float summer_c = 28) {
    const Grid grid(16);
    return {.runoff_mm = Field<float>(grid, runoff_mm),
            .lake_loss_mm = Field<float>(grid, lake_loss_mm),
            .summer_sea_level_c = Field<float>(grid, summer_c)};
}

inline Parameters planetOfRadius(double radius_km) {
    Parameters parameters;
    parameters.set("planet.radius_km", radius_km);
    return parameters;
}

/// Still, ordinary rock with the heights `height_m(point)`.
template <typename Height>
Relief stillRelief(int size, const Height& height_m) {
    const Grid grid(size);
    return {tabulate<float>(grid,
                            [&](Cell /*cell*/, const Vec3& point) {
                                return rounded(height_m(point), kHeightQuantum);
                            }),
            Field<float>(grid), Field<float>(grid, 1)};
}

/// Continents with shelves, plains and winding active ranges.
inline Relief madeContinents(std::uint64_t seed, int size) {
    const Key key(seed);
    const double shortest_rad = 2 * Grid(size).spacing();
    const Noise crust(key("crust"), 1.8, shortest_rad, 0.45);
    const Noise hills(key("hills"), 0.2, shortest_rad, 0.7);
    const Noise belts(key("belts"), 1.2, 0.3);
    const auto range = [&](const Vec3& point) {
        return bump(belts(point) / 0.15) * smoothstep(0.2, 0.4, crust(point));
    };
    Relief relief = stillRelief(size, [&](const Vec3& point) {
        const double inland = crust(point) - 0.2;
        if (inland < 0) {
            return std::max(-4000.0, std::min(2000 * inland, 20000 * inland + 1200));
        }
        return 1000 * std::sqrt(inland) * (1 + 0.3 * hills(point)) + 2500 * range(point);
    });
    relief.uplift_m_per_myr = tabulate<float>(
        Grid(size), [&](Cell /*cell*/, const Vec3& point) { return 800 * range(point); });
    return relief;
}

} // namespace craton
