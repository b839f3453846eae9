#pragma once

#include "core/climate/moisture.h"
#include "core/climate/ocean.h"

namespace craton {

/// The whole year on the mesh.
struct Weather {
    ZonalClimate zonal;
    Winds winds;
    Ocean ocean;
    /// Reduced to sea level.
    YearMap air_c;
    Moisture moisture;
};

/// Winds, sea, air and rain each depend on the others, so they are solved in turn a few times,
/// starting from the climate of each latitude. `transport` is left holding the vapour's flow.
Weather settleWeather(const Geography& geography, const ZonalClimate& latitudes,
                      Transport& transport);

} // namespace craton
