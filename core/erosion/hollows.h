#pragma once

#include "core/erosion/landscape.h"

namespace craton {

/// Makes an outlet of the lowest point of each inland sea, and of the whole ground if it has none.
void closeInlandSeas(const CellGraph& graph, Landscape& ground);

/// The pits of the wide depressions that are too dry to overflow, even in a wet age.
std::vector<Node> desertFloors(const CellGraph& graph, std::span<const float> runoff_mm,
                               std::span<const float> lake_loss_mm, const Landscape& ground);

/// Those of `floors`, which are outlets, whose rivers could keep up no larger a lake.
std::vector<Node> stillDry(const CellGraph& graph, std::span<const float> runoff_mm,
                           std::span<const float> lake_loss_mm, const Landscape& ground,
                           double largest_lake_km2, std::vector<Node> floors);

/// Silts up depressions, until every node has a lower neighbour even after rounding. A depression
/// stays as a lake bed if it is deep enough and `dug_m`, which may be empty, accounts for it.
/// Heights come out rounded to `kHeightQuantum`.
void siltUpHollows(const CellGraph& graph, std::span<const float> dug_m, Landscape& ground);

} // namespace craton
