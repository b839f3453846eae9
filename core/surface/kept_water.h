#pragma once

#include "core/flow/globe_graph.h"
#include "core/surface/drainage.h"

namespace craton {

/// By node, the discharge of the kept rivers, so that each flows on beyond its area whatever has
/// become of its rain. Empty when nothing is kept.
std::vector<float> keptDischarges(const GlobeGraph& graph, std::span<const KeptWater> kept);

/// How the water of the present ground runs.
struct Waterways {
    const GlobeGraph& graph;
    const Watershed& ground;
    const Drainage& drainage;
    double radius_km;
};

/// Replaces the rivers and lakes in an area with the kept ones, and joins them to those outside. A
/// new river that meets the area where none was kept sinks into the ground there.
void restoreWater(const KeptWater& kept, const Waterways& ways, Water& water);

} // namespace craton
