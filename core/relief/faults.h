#pragma once

#include "core/relief/relief.h"
#include "core/relief/setting.h"

namespace craton {

/// From a trench to its volcanoes: where the slab reaches a depth of about 105 km.
inline constexpr double kIslandArcKm = 190;

/// Adds the narrow landforms that follow a line: trenches and island arcs, ridge crests, transforms
/// and fracture zones, rift valleys, and the weak rock of sutures.
void cutFaults(Key key, const Setting& setting, const History& history, double planet_radius_km,
               Relief& relief);

} // namespace craton
