#pragma once

#include "core/areas/enclosure.h"

namespace craton {

/// Whether a line, or one point, lies in an area or within `reach_rad` of it.
bool comesNear(const Enclosure& area, std::span<const Vec3> line, double reach_rad);

/// Whether a close-up, with its margin, shares any ground with an area.
bool overlaps(const Enclosure& area, const CloseUp& closeup, double planet_km);

Polyline lineThrough(std::span<const LatLon> points);

} // namespace craton
