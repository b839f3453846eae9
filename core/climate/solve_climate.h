#pragma once

#include "core/climate/climate.h"
#include "core/model/planet.h"

namespace craton {

/// The Climate stage. `height_m` is on the draft's grid. Like it, the result is fixed to the
/// ground, however `planet.turn` lays that under the poles.
Climate solveClimate(const Planet& planet, const Field<float>& height_m);

} // namespace craton
