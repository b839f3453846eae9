#pragma once

#include "core/climate/climate.h"

namespace craton {

/// What the air would take in a year from ground that never dried. It grows with the warmth of
/// the months above freezing, as in Holdridge's life zones.
inline float thirstMm(const Monthly<float>& temperature_c) {
    constexpr float kMmPerDegree = 58.93F;
    constexpr float kSublimationMm = 40;
    float warmth_c = 0;
    for (const float month_c : temperature_c) {
        warmth_c += std::max(month_c, 0.0F) / kMonths;
    }
    return kSublimationMm + kMmPerDegree * warmth_c;
}

/// The rain that is left for rivers. Evaporation is limited by the rain in a dry land and by the
/// air's thirst in a wet one; this is the Turc-Pike curve between the two.
inline float runoffMm(float rain_mm, float thirst_mm) {
    return rain_mm - rain_mm / std::sqrt(1 + square(rain_mm / thirst_mm));
}

/// How fast the air cools with height.
inline constexpr float kLapseCPerM = 0.0048F;

} // namespace craton
