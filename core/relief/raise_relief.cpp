#include "core/relief/raise_relief.h"

#include "core/relief/crust.h"
#include "core/relief/drawn_coast.h"
#include "core/relief/faults.h"
#include "core/relief/volcanoes.h"
#include "core/sphere/sweep.h"

namespace craton {
namespace {

/// The author outranks the physics: where a nucleus is on the wrong side of sea level, the ground
/// round it swells or sags until it is at `wanted_m`.
void honourAnchor(const Vec3& anchor, double wanted_m, double planet_km, Field<float>& height_m) {
    const double change_m = wanted_m - height_m.at(anchor);
    if (change_m * wanted_m <= 0) {
        return;
    }
    const double reach = std::min(0.45, std::max(260 / planet_km, 3 * height_m.grid().spacing()));
    forCellsNear(height_m.grid(), anchor, reach, [&](Cell cell, const Vec3& point) {
        const double own_change_m = wanted_m - height_m[cell];
        if (own_change_m * wanted_m > 0) {
            height_m[cell] += static_cast<float>(
                own_change_m * smoothstep(reach, 0.3 * reach, (point - anchor).norm()));
        }
    });
}

} // namespace

Relief raiseRelief(std::uint64_t seed, const Parameters& parameters, const Plates& plates,
                   const History& history, const Grid& grid) {
    const BroadNoise noise = broadNoiseOf(seed, plates.radius_km, plates.plate.grid());
    return raiseRelief(seed, parameters, plates, history,
                       settingOf(noise, parameters, plates, history), grid);
}

Relief raiseRelief(std::uint64_t seed, const Parameters& parameters, const Plates& plates,
                   const History& history, const Setting& setting, const Grid& grid) {
    const Key key = Key(seed)("relief");
    Relief relief = floatCrust(key("crust"), setting, plates.radius_km, grid);
    cutFaults(key("faults"), setting, history, plates.radius_km, relief);
    buildVolcanoes(key("volcanoes"), setting, history, plates.radius_km, relief);
    if (setting.drawn) {
        setting.drawn->meet(key("drawn coast"), relief);
    }

    const auto sea_level_m = static_cast<float>(parameters.number("relief.sea_level_m"));
    forEachCell(grid, [&](Cell cell) { relief.height_m[cell] -= sea_level_m; });
    for (const Vec3& anchor : plates.land_anchors) {
        honourAnchor(anchor, 140, plates.radius_km, relief.height_m);
    }
    for (const Vec3& anchor : plates.sea_anchors) {
        honourAnchor(anchor, -400, plates.radius_km, relief.height_m);
    }
    forEachCell(grid, [&](Cell cell) {
        relief.height_m[cell] = rounded(relief.height_m[cell], kHeightQuantum);
    });
    return relief;
}

} // namespace craton
