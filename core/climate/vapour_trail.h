#pragma once

#include "core/climate/weather.h"

namespace craton {

/// The members of `RainRecord` that travel.
struct VapourTrail {
    std::array<FixedMap, 3> source;
    FixedMap recycled;
    FixedMap lost_to_mountains;
    FixedMap lost_on_the_way;
};

/// The year's mean, with each month counting for as much as its rain.
inline float meanByRain(const Year& value, const Year& rain) {
    return (value * rain).mean() / (rain.mean() + 1e-12F);
}

/// Tags the vapour by where it rose, and the gaps in it by where they fell, and lets each tag
/// travel and fade as the vapour does. `transport` must hold the vapour's flow.
VapourTrail traceVapour(const Geography& geography, const Moisture& moisture, Transport& transport);

} // namespace craton
