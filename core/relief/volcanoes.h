#pragma once

#include "core/relief/relief.h"
#include "core/relief/setting.h"

namespace craton {

/// Builds the cones: along arcs, along hot-spot tracks, and scattered over the sea floor. A dead
/// volcano sinks with its plate, and one that reached the waves keeps a flat top.
void buildVolcanoes(Key key, const Setting& setting, const History& history,
                    double planet_radius_km, Relief& relief);

} // namespace craton
