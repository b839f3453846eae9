#pragma once

#include "core/model/stored.h"
#include "core/sphere/field.h"

namespace craton {

/// The ground that tectonics alone would make, on one grid.
struct Relief {
    /// Land and sea floor before rivers carve them. Sea level is 0.
    Field<float> height_m;
    /// Today's rock uplift: up to about 1,500 in an active range, 0 to 20 on a plain, and negative
    /// in rift valleys and basins that are sinking.
    Field<float> uplift_m_per_myr;
    /// Resistance to erosion: 1 for ordinary rock, up to 3 on cratons, down to 0.3 along sutures.
    Field<float> hardness;

    static void members(auto& self, auto&& visit) {
        visit("height_m", self.height_m, kHeightQuantum);
        visit("uplift_m_per_myr", self.uplift_m_per_myr, Quantum{1});
        visit("hardness", self.hardness, Quantum{1.0 / 128});
    }
};

} // namespace craton
