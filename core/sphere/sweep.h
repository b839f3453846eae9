#pragma once

#include "core/sphere/cell_blocks.h"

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

/// The ground within `reach_rad` of a line. Any thread may ask for any block's part of it.
class Swath {
public:
    Swath(std::span<const Vec3> line, double reach_rad);

    double lengthRad() const { return length_rad_; }
    /// Adds each of the block's cells that is within reach, at a cost that follows their number.
    void addCells(const Grid& grid, const CellBlock& block, std::vector<Offset>& found) const;

private:
    struct Segment {
        Vec3 from;
        Vec3 step;
        double per_length2;
        double index;
        double along_rad;
        double length_rad;

        /// How far along it the nearest point lies, from 0 to 1.
        double shareAt(const Vec3& point) const;
        Vec3 gapTo(const Vec3& point, double share) const { return point - from - share * step; }
    };

    void search(const Grid& grid, const CellBlock& block, std::span<const int> candidates,
                std::vector<Offset>& found) const;
    void measure(const Grid& grid, const CellBlock& block, std::span<const int> candidates,
                 std::vector<Offset>& found) const;

    std::vector<Segment> segments_;
    /// Each segment's number.
    std::vector<int> all_;
    double reach_rad_;
    double length_rad_ = 0;
    /// A ball that holds the line.
    Vec3 middle_ = Vec3::Zero();
    double radius_ = 0;
};

/// Finds the cells beside one line after another, on the whole globe.
class Sweep {
public:
    explicit Sweep(Grid grid) : grid_(std::move(grid)) {}

    /// Every cell within `reach_rad` of the line, once. Valid until the next call.
    std::span<const Offset> beside(std::span<const Vec3> line, double reach_rad);

private:
    Grid grid_;
    std::vector<Offset> found_;
};

/// The value at `Offset::index` of something given at each of a line's points.
double valueAt(std::span<const float> values, double index);

} // namespace craton
