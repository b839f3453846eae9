#pragma once

#include "core/surface/drainage.h"

namespace craton {

/// Opens the gorges that surveyed or drawn heights are too coarse to show, which would otherwise
/// dam a false lake in every narrow valley. Deep lakes and wide desert basins stay.
void openGorges(const CellGraph& graph, Watershed& ground);

} // namespace craton
