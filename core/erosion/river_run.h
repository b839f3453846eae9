#pragma once

#include "core/erosion/hardware.h"
#include "core/erosion/rock_uplift.h"

namespace craton {

/// The erosion loop, on any graph of cells.
struct RiverRun {
    const CellGraph& graph;
    Landscape& ground;
    RockUplift& uplift;
    /// The share of the eroded rock that is coarse enough to settle.
    double deposition = 0;
    int steps = 0;
    /// Called now and then with the ground up to date. It may change the outlets, and nothing else.
    /// May be empty.
    std::function<void()> review_outlets{};
    ProgressReport report{};
};

/// Returns the km³ of coarse sediment that the rivers carry to their mouths. If the GPU fails, the
/// CPU carries on from the last review.
double runRivers(const RiverRun& run, const Hardware& hardware);

} // namespace craton
