#pragma once

#include "core/erosion/landscape.h"

namespace craton {

/// Fills in how the ground wears, from its heights and these, which are by node.
void setRockAndRain(const CellGraph& graph, std::span<const float> uplift_m_per_myr,
                    std::span<const float> hardness, std::vector<float> runoff_mm,
                    Landscape& ground);

} // namespace craton
