#pragma once

#include "core/atlas/projection.h"

namespace craton {

/// Where the arrow of a velocity at `tail` ends. Its length on the screen stands for speed, at any
/// zoom.
Vec3 plateArrowTip(const Vec3& tail, const Vec3& mm_per_yr, const Projection& view);

} // namespace craton
