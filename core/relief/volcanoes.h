#pragma once

#include "core/relief/relief.h"
#include "core/relief/setting.h"

namespace craton {

/// Builds the cones: along arcs, along hot-spot tracks, and scattered over the sea floor. A dead
/// volcano sinks with its plate, and one that reached the waves keeps a flat top.
void buildVolcanoes(Key key, const Setting& setting, const History& history,
                    double planet_radius_km, Relief& relief);

/// Where the cones of the arcs and of the hot spots are still growing.
std::vector<Vec3> liveVolcanoes(std::uint64_t seed, const History& history,
                                double planet_radius_km);

} // namespace craton
