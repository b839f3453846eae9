#pragma once

#include "core/relief/relief.h"
#include "core/relief/setting.h"

namespace craton {

/// Continents with their ranges and margins, and the open sea floor, down to the size of a cell.
Relief floatCrust(Key key, const Setting& setting, double planet_radius_km, const Grid& grid);

} // namespace craton
