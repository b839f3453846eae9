#pragma once

#include "core/climate/weather.h"

namespace craton {

/// The temperature of the sea's surface with its ice: below `kSeaFreezesC` exactly where there is
/// ice, and the lower the thicker. Ice grows by Stefan's law, melts in the sun and on warm water,
/// and drifts. It takes the weather as given and does not change it.
YearMap freezeSea(const Geography& geography, const Weather& weather);

} // namespace craton
