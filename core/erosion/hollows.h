#pragma once

#include "core/erosion/landscape.h"

namespace craton {

/// Makes an outlet of the lowest point of each basin that its rivers cannot overflow: an inland
/// sea, or a wide depression in a dry land. Returns those points.
std::vector<Node> closeBasins(const CellGraph& graph, std::span<const float> runoff_mm,
                              std::span<const float> lake_loss_mm, Landscape& ground);

/// Silts up depressions, until every node has a lower neighbour even after rounding. A depression
/// stays as a lake bed if it is deep enough and `dug_m`, which may be empty, accounts for it.
/// Heights come out rounded to `kHeightQuantum`.
void siltUpHollows(const CellGraph& graph, std::span<const float> dug_m, Landscape& ground);

} // namespace craton
