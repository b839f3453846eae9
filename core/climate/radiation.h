#pragma once

#include "core/climate/year.h"

namespace craton {

/// The day's mean sunlight above the air, on a circular orbit. `season` runs from 0 to 1, starting
/// with month 0.
double sunlightWm2(double latitude_rad, double tilt_rad, double season);

/// How much more heat escapes to space for each degree of warmth.
inline constexpr float kRadiationWm2C = 2.0F;
/// How fast the wind evens out heat between land, open water and the air above them.
inline constexpr float kExchangeWm2C = 14.0F;

/// The share of sunlight that snow-free ground or open sea and their clouds send back. A low sun
/// glances off, so it grows as the year's mean sunlight falls.
inline constexpr float kAlbedo = 0.27F;
inline constexpr float kLowSunAlbedo = 0.39F;
/// The share of the remaining sunlight that snow and ice send back.
inline constexpr float kSnowReflection = 0.11F;

inline float bareAlbedo(float mean_sunlight_w_m2) {
    constexpr float kEquatorWm2 = 417;
    return kAlbedo + kLowSunAlbedo * (1 - mean_sunlight_w_m2 / kEquatorWm2);
}

/// The share of the ground that is white in air of this temperature.
template <typename T>
T snowShare(const T& air_c) {
    return ease(4, -12, air_c);
}

/// The share of the sea that is frozen. Below freezing, `sea_c` goes on falling as a measure of
/// the heat that has gone into ice.
template <typename T>
T iceShare(const T& sea_c) {
    return ease(kSeaFreezesC + 3, kSeaFreezesC - 3, sea_c);
}

/// How far ice cuts the air off from the water below.
inline constexpr float kIceInsulation = 0.9F;

} // namespace craton
