#pragma once

#include "core/erosion/landscape.h"

namespace craton {

/// The work of the sea since it rose: mud buries most of the shelf's valleys, and on soft, low
/// coasts waves cut back the headlands and close the coves. `relief_m` is the unworn ground.
void reworkShore(const CellGraph& graph, std::span<const float> relief_m, Landscape& ground);

} // namespace craton
