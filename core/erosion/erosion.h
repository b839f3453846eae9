#pragma once

#include "core/model/stored.h"
#include "core/sphere/field.h"

namespace craton {

/// Where the rock that one level's rivers wore away has gone.
struct SedimentLedger {
    double eroded_km3 = 0;
    /// These three add up to `erosion.deposition` of what was eroded.
    double floodplains_km3 = 0;
    double deltas_km3 = 0;
    /// With the floors of closed basins.
    double shelves_km3 = 0;
    /// Fine mud, out of the rest, that silts up the last hollows. What remains is lost to the deep.
    double hollows_km3 = 0;

    static void members(auto& self, auto&& visit) {
        visit("eroded_km3", self.eroded_km3);
        visit("floodplains_km3", self.floodplains_km3);
        visit("deltas_km3", self.deltas_km3);
        visit("shelves_km3", self.shelves_km3);
        visit("hollows_km3", self.hollows_km3);
    }
};

/// One cell's length of a great river.
struct TrunkReach {
    Vec3f from;
    Vec3f to;
    float from_m = 0;
    float to_m = 0;
};

/// What a finer level starts from: the rivers' work, before the sea and the ice had their turn.
struct Valleys {
    /// The worn ground less the relief.
    Field<float> change_m;
    /// 1 where rivers have filled a small sea, and 0 elsewhere, on the first level's grid.
    Field<float> silted;
    std::vector<TrunkReach> trunks;
    /// The lowest points of the closed desert basins.
    std::vector<Vec3> floors;
};

/// The finished ground, on one level of the grid.
struct Erosion {
    /// Land is above 0. Under a lake it is the lake's bed.
    Field<float> height_m;
    /// The thickness of what rivers have laid down.
    Field<float> sediment_m;
    /// Land cells times steps, summed over this level and the coarser ones.
    std::int64_t cell_steps = 0;
    SedimentLedger ledger;
    /// Only the pipeline needs these, so the world file leaves them out.
    Valleys valleys;

    static void members(auto& self, auto&& visit) {
        visit("height_m", self.height_m, kHeightQuantum);
        visit("sediment_m", self.sediment_m, Quantum{1});
        visit("cell_steps", self.cell_steps);
        visit("ledger", self.ledger);
    }
};

} // namespace craton
