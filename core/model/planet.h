#pragma once

#include "core/model/parameters.h"

namespace craton {

inline constexpr double kEarthRadiusKm = 6371;

/// The `planet.*` parameters as one value.
struct Planet {
    double radius_km = kEarthRadiusKm;
    double tilt_deg = 23.4;
    double day_hours = 24;
    bool retrograde = false;
};

Planet planetOf(const Parameters& parameters);

} // namespace craton
