#pragma once

#include "core/model/stored.h"
#include "core/sphere/field.h"

namespace craton {

/// The finished ground, on one level of the grid.
struct Erosion {
    /// Land is above 0. Under a lake it is the lake's bed.
    Field<float> height_m;
    /// The thickness of what rivers have laid down.
    Field<float> sediment_m;
    /// Land cells times steps, summed over this level and the coarser ones.
    std::int64_t cell_steps = 0;

    static void members(auto& self, auto&& visit) {
        visit("height_m", self.height_m, kHeightQuantum);
        visit("sediment_m", self.sediment_m, Quantum{1});
        visit("cell_steps", self.cell_steps);
    }
};

} // namespace craton
