#pragma once

#include "core/sphere/field.h"

namespace craton {

/// Water below sea level that is smaller than this, and enclosed, is a pocket that a river can fill
/// and leave. It is less than the smallest ocean that an author can paint.
inline constexpr double kSmallestSeaKm2 = 20'000;

/// The cells at or below 0 m, less the pockets. Cells that touch at a corner count as joined.
Field<Flag> openSea(const Field<float>& height_m, double radius_km);

} // namespace craton
