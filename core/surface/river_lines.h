#pragma once

#include "core/flow/globe_graph.h"
#include "core/surface/drainage.h"

namespace craton {

/// The streams that reach `least_m3s`, as smooth lines that never cross. The largest comes first.
std::vector<River> traceRivers(const GlobeGraph& graph, const Watershed& ground,
                               const Drainage& drainage, double least_m3s, double radius_km);

/// The same on any graph. Each river's `cells` are its nodes.
std::vector<River> traceStreams(const CellGraph& graph, const Watershed& ground,
                                const Drainage& drainage, double least_m3s, double radius_km);

} // namespace craton
