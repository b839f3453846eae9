#pragma once

#include "core/model/stored.h"
#include "core/sphere/maths.h"

#include <cmath>

namespace craton {

/// From one height towards another, by their square roots, so that a deep sea does not swamp the
/// low land that it is mixed with. The ends are exact.
inline float blendHeights(float from_m, float to_m, double share) {
    if (share <= 0 || from_m == to_m) {
        return from_m;
    }
    if (share >= 1) {
        return to_m;
    }
    const auto root = [](double height_m) {
        return std::copysign(std::sqrt(std::abs(height_m)), height_m);
    };
    const double mixed = mix(root(from_m), root(to_m), share);
    return rounded(mixed * std::abs(mixed), kHeightQuantum);
}

} // namespace craton
