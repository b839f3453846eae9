#pragma once

#include "core/sphere/field.h"

namespace craton {

/// For each cell, the closest of some sources.
struct Nearest {
    /// The source's index, or -1 where none is within reach.
    Field<std::int32_t> source;
    /// The great-circle distance, or the reach where there is no source.
    Field<float> distance_rad;
};

/// Each cell measures straight to its source, so the distances favour no direction of the grid.
Nearest nearestPoint(const Grid& grid, std::span<const Vec3> sources, double reach_rad = kPi);

/// The same with flagged cells as sources. A source's index is its cell.
Nearest nearestCell(const Field<Flag>& sources, double reach_rad = kPi);

/// The distance to the outline of the flagged cells: positive inside and negative outside.
Field<float> signedDistance(const Field<Flag>& inside, double reach_rad = kPi);

} // namespace craton
