#pragma once

#include "core/areas/kept_area.h"

namespace craton {

/// Puts the kept ground into a finished one: exactly inside each outline, and fading out over about
/// 130 km beyond it. Where that dams a stream, the stream cuts through.
void graft(std::span<const KeptArea> areas, double planet_km, Erosion& erosion);

} // namespace craton
