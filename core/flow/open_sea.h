#pragma once

#include "core/sphere/field.h"

#include <limits>

namespace craton {

/// Water below sea level that is smaller than this, and enclosed, is a pocket that a river can fill
/// and leave. It is less than the smallest ocean that an author can paint.
inline constexpr double kSmallestSeaKm2 = 20'000;

/// The cells at or below 0 m, less the pockets: the bodies that are under `smallest_km2` and
/// nowhere deeper than `deepest_m`. Cells that touch at a corner count as joined.
Field<Flag> openSea(const Field<float>& height_m, double radius_km,
                    double smallest_km2 = kSmallestSeaKm2,
                    float deepest_m = std::numeric_limits<float>::infinity());

} // namespace craton
