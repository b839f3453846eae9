#pragma once

#include "core/sphere/field.h"

namespace craton {

/// Calls `visit(cell, centre)` for each cell whose centre is within `reach_rad` of a point. The
/// reach must be under half a radian.
void forCellsNear(const Grid& grid, const Vec3& point, double reach_rad,
                  const std::function<void(Cell, const Vec3&)>& visit);

/// Where a cell lies from the nearest point of a line.
struct Offset {
    Cell cell = kNoCell;
    Vec3 centre;
    /// The nearest point, counted in the line's points: 2.5 is halfway from the third to the
    /// fourth.
    double index = 0;
    double along_rad = 0;
    /// To the nearest point; positive on the left.
    double across_rad = 0;
};

/// Finds the cells beside one line after another, at a cost that follows the area swept.
class Sweep {
public:
    explicit Sweep(const Grid& grid) : slot_(grid, -1) {}

    /// Every cell within `reach_rad` of the line, once. Valid until the next call.
    std::span<const Offset> beside(std::span<const Vec3> line, double reach_rad);

private:
    Field<std::int32_t> slot_;
    std::vector<Offset> found_;
};

/// The value at `Offset::index` of something given at each of a line's points.
double valueAt(std::span<const float> values, double index);

} // namespace craton
