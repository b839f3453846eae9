#pragma once

#include "core/climate/winds.h"

namespace craton {

/// The temperature near the ground, reduced to sea level. Over open sea the air takes on the
/// water's. Over land and ice it follows the balance of sunlight, snow, cloud and radiation. The
/// wind carries each far into the other. `air_c` holds the last estimate, which places the snow.
void warmAir(const Geography& geography, const ZonalClimate& zonal, const Winds& winds,
             const YearMap& sea_c, const YearMap& rain_mm_day, Transport& transport,
             YearMap& air_c);

} // namespace craton
