#pragma once

#include "core/erosion/erosion.h"
#include "core/erosion/landscape.h"
#include "core/flow/globe_graph.h"
#include "core/sphere/random.h"

namespace craton {

/// What the rivers have made of `relief_m`, for a finer level to start from.
Valleys valleysOf(const GlobeGraph& graph, const Landscape& ground, std::span<const Node> floors,
                  const Field<float>& relief_m);

/// Puts a coarser level's valleys into ground that has the finer relief's heights. It keeps its own
/// coast, and each great river gets an open channel along its old course.
void inheritValleys(Key key, const GlobeGraph& graph, const Valleys& coarser, Landscape& ground);

/// Where the coarser level's desert basins now have their lowest points.
std::vector<Node> inheritedFloors(const GlobeGraph& graph, const Valleys& coarser,
                                  const Landscape& ground);

} // namespace craton
