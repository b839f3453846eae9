#pragma once

#include "core/erosion/landscape.h"
#include "core/flow/flow_order.h"
#include "core/sphere/random.h"

namespace craton {

/// How deeply the glaciers of the ice ages dig at each node. They overdeepen the valleys that they
/// flow down, most where the walls are high, and scour basins under their sheets.
std::vector<float> glacialDigging(Key key, const CellGraph& graph, const FlowOrder& order,
                                  const Landscape& ground, std::span<const float> summer_c,
                                  double radius_km, double cell_km);

/// Lowers the ground by `depth_m`. It ends below sea level only where the sea can follow it in.
void dig(const FlowOrder& order, std::span<const float> depth_m, Landscape& ground);

} // namespace craton
