#pragma once

#include "core/flow/flow_order.h"
#include "core/surface/water.h"

namespace craton {

/// The ground and its water, by node of a `CellGraph`.
struct Watershed {
    std::vector<float> height_m;
    std::vector<Flag> outlet;
    std::vector<float> runoff_mm;
    std::vector<float> lake_loss_mm;
    /// What water runs over: the ground with no two heights equal, or the sea's surface.
    std::vector<float> bed_m;
    /// A river that would carry less is made up to this. May be empty.
    std::vector<float> least_m3s{};
};

/// Where nothing is an outlet, the lowest node becomes one.
Watershed watershedOf(const CellGraph& graph, std::vector<float> height_m, std::vector<Flag> outlet,
                      std::vector<float> runoff_mm, std::vector<float> lake_loss_mm);

/// Where the water of a graph stands and flows, by node.
struct Drainage {
    FlowOrder order;
    /// The surface of the river or lake. It never rises downstream.
    std::vector<float> level_m;
    std::vector<float> discharge_m3s;
    std::vector<float> basin_km2;
    /// An index into `lakes`, or -1.
    std::vector<std::int32_t> lake;
    std::vector<Lake> lakes;
};

/// Each lake rises until it overflows, or loses to the air all that flows in.
Drainage drainageOf(const CellGraph& graph, const Watershed& ground);

} // namespace craton
