#pragma once

#include "core/model/turn.h"

namespace craton {

inline constexpr double kEarthRadiusKm = 6371;
inline constexpr double kEarthYearDays = 365;

/// The `planet.*` parameters as one value.
struct Planet {
    double radius_km = kEarthRadiusKm;
    double tilt_deg = 23.4;
    double day_hours = 24;
    bool retrograde = false;
    /// In days of 24 hours, whatever the planet's own day.
    double year_days = kEarthYearDays;
    /// How much warmer than Earth its greenhouse gases make it.
    double warmth_c = 0;
    /// How freely its seas give water to the air. Earth's is 1.
    double wetness = 1;
    Turn turn{};
};

Planet planetOf(const Parameters& parameters);

} // namespace craton
