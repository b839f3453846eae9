#pragma once

#include "core/climate/weather.h"

namespace craton {

/// The members of `RainRecord` that travel, as shares of each month's vapour.
struct VapourTrail {
    std::array<YearMap, 3> source;
    YearMap recycled;
    YearMap lost_to_mountains;
    YearMap lost_on_the_way;
};

/// Tags the vapour by where it rose, and the gaps in it by where they fell, and lets each tag
/// travel and fade as the vapour does. `transport` must hold the vapour's flow.
VapourTrail traceVapour(const Geography& geography, const Moisture& moisture, Transport& transport);

} // namespace craton
