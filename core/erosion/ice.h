#pragma once

#include "core/erosion/landscape.h"
#include "core/flow/flow_order.h"
#include "core/sphere/random.h"

namespace craton {

/// From 0 where an ice age's snow melts each summer to 1 where it stays. `summer_c` is today's
/// warmest month at sea level.
double iceCover(double summer_c, double height_m);

/// How deeply the glaciers of the ice ages dig at each node. They overdeepen the valleys that they
/// flow down, most where the walls are high, and scour basins under their sheets.
std::vector<float> glacialDigging(Key key, const CellGraph& graph, const FlowOrder& order,
                                  const Landscape& ground, std::span<const float> summer_c,
                                  double radius_km, double cell_km);

/// Lowers the ground by `depth_m`. It ends below sea level only where the sea can follow it in.
void dig(const FlowOrder& order, std::span<const float> depth_m, double cell_km, Landscape& ground);

} // namespace craton
