#pragma once

#include "core/erosion/landscape.h"

namespace craton {

/// Makes an outlet of the lowest point of each inland sea, and of the whole ground if it has none.
void closeInlandSeas(const CellGraph& graph, Landscape& ground);

/// The lowest point of each wide depression that is too dry to overflow.
std::vector<Node> desertFloors(const CellGraph& graph, std::span<const float> runoff_mm,
                               std::span<const float> lake_loss_mm, const Landscape& ground);

/// Those of `floors`, which are outlets, that have not since captured a great river.
std::vector<Node> stillDry(const CellGraph& graph, std::span<const float> runoff_mm,
                           std::span<const float> lake_loss_mm, const Landscape& ground,
                           std::vector<Node> floors);

/// Silts up depressions, until every node has a lower neighbour even after rounding. A depression
/// stays as a lake bed if it is deep enough and `dug_m`, which may be empty, accounts for it.
/// Heights come out rounded to `kHeightQuantum`.
void siltUpHollows(const CellGraph& graph, std::span<const float> dug_m, Landscape& ground);

} // namespace craton
