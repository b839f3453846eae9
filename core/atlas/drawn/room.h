#pragma once

#include "core/atlas/drawn/rivers.h"

// How far each point of a sheet is from what must not be drawn over.

namespace craton::drawn {

/// The distance to the nearest clearing, and 0 inside one.
Plane roomAmong(const std::vector<QPolygonF>& clearings, const Mesh& mesh);

/// The distance to whatever a mark must keep off: clearings, shores, the map's edge, and the
/// channels from `first(channel)` on.
Plane roomBeside(const std::vector<Channel>& channels, int (*first)(const Channel&),
                 const Survey& survey, const Plane& clear_pt);

/// `room_pt`, or the distance to the nearest of the lines where that is less.
Plane narrowedBy(const std::vector<QPolygonF>& lines, Plane room_pt);

} // namespace craton::drawn
