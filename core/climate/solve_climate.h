#pragma once

#include "core/climate/climate.h"
#include "core/model/planet.h"

namespace craton {

/// The Climate stage. `height_m` is on the draft's grid.
Climate solveClimate(const Planet& planet, const Field<float>& height_m);

} // namespace craton
