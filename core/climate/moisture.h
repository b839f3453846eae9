#pragma once

#include "core/climate/winds.h"

namespace craton {

/// The water cycle. Vapour is that of a column that reaches down to sea level.
struct Moisture {
    YearMap vapour_mm;
    YearMap rain_mm_day;
    YearMap from_sea_mm_day;
    YearMap from_land_mm_day;
    /// How fast the sea replaces the vapour above it.
    YearMap exchange_per_day;
    /// What the land would give to the air if it had the water. That sunlight heats it instead.
    YearMap drought_mm_day;
    /// How fast the ground lifts the wind.
    YearMap climb_m_day;
};

/// Vapour rises from the sea and from wet ground, travels with the wind, and falls steeply more
/// often as the air nears saturation or is lifted. Each of the `rounds` is a step of Newton's
/// method from the last estimate. `transport` is left holding the vapour's flow.
void cycleWater(const Geography& geography, const ZonalClimate& zonal, const Winds& winds,
                const YearMap& sea_c, const YearMap& air_c, int rounds, Transport& transport,
                Moisture& moisture);

} // namespace craton
