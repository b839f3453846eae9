#pragma once

#include "core/flow/flow_order.h"
#include "core/flow/flow_router.h"

namespace craton {

/// A closed hollow in the ground, up to the level at which it would overflow.
struct Depression {
    std::vector<Node> nodes;
    Node deepest = kNoNode;
    /// The first node past its shore on the way out.
    Node sill = kNoNode;
    float level_m = 0;
    double area_km2 = 0;
};

/// The ground's drainage if every depression were full.
struct Brimful {
    FlowOrder order;
    std::vector<Depression> depressions;
};

Brimful fillToTheBrim(const CellGraph& graph, std::span<const float> height_m,
                      std::span<const Flag> outlets);

/// The sum over a depression of a depth of water a year, in mm km².
double yearlyVolume(const CellGraph& graph, const Depression& depression,
                    std::span<const float> depth_mm);

/// What passes each node in a year when no lake loses any, in mm km².
std::vector<float> yearlyFlow(const CellGraph& graph, const FlowOrder& order,
                              std::span<const float> runoff_mm);

} // namespace craton
