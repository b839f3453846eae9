#pragma once

#include "core/erosion/landscape.h"

namespace craton {

/// Since the sea rose, mud has buried most of the valleys that rivers cut in the shelf. `relief_m`
/// is the unworn ground.
void buryShelfValleys(const CellGraph& graph, std::span<const float> relief_m, Landscape& ground);

/// On soft, low coasts, waves cut back the headlands and close the coves.
void smoothBeaches(const CellGraph& graph, Landscape& ground);

} // namespace craton
