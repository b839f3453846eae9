#pragma once

#include "core/plates/plates.h"
#include "core/sphere/polyline.h"

namespace craton::drift {

/// A stretch of border along which two plates part.
struct Ridge {
    Polyline points;
    /// One plate's Euler vector less the other's.
    Vec3 parting_rad_per_myr;
};

std::vector<Ridge> findRidges(const Plates& plates);

/// Makes the floor youngest on the plates' borders where they part. Smoothing moves a border a
/// little off its youngest floor, and one that has only just begun to open has none yet.
/// `mm_per_yr` is that speed in radians a million years.
void renewRidges(double mm_per_yr, Plates& plates);

} // namespace craton::drift
