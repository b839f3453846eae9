#pragma once

#include "core/sphere/geometry.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace craton {

/// A cell's index: face by face, then row by row.
using Cell = std::int32_t;
inline constexpr Cell kNoCell = -1;

inline constexpr int kFaces = 6;

/// A point on one of the cube's faces. `u` and `v` run from 0 to 1 in equal steps of angle. It
/// belongs to no grid size, so one lookup serves any number of fields.
struct FacePoint {
    int face = 0;
    double u = 0;
    double v = 0;
};

FacePoint locate(const Vec3& point);
/// Where a point falls on the plane of `face`, which may be a little beyond its edge.
FacePoint locateOn(int face, const Vec3& point);
/// `u` and `v` may run a little beyond the face. They turn anticlockwise, seen from outside.
Vec3 pointAt(const FacePoint& place);

/// The cells round a point and their weights, which sum to 1.
struct Stencil {
    std::array<Cell, 4> cells{};
    std::array<float, 4> weights{};
};

/// The cells that touch a cell, anticlockwise. Seven at a corner of the cube, otherwise eight.
struct Ring {
    std::array<Cell, 8> cells{};
    int count = 0;

    const Cell* begin() const { return cells.data(); }
    const Cell* end() const { return cells.data() + count; }
};

/// An equi-angular cube-sphere. Only this class knows how the faces join. Copies are cheap.
class Grid {
public:
    /// A grid of no cells.
    Grid() = default;
    /// `size` is the number of cells round the equator: a positive multiple of 4.
    explicit Grid(int size);

    int size() const { return 4 * side_; }
    /// Cells along one edge of a face.
    int side() const { return side_; }
    Cell cellCount() const { return kFaces * side_ * side_; }
    /// The width of a cell on the equator, in radians.
    double spacing() const { return kPi / 2 / side_; }

    /// `column` and `row` may lie one step outside the face, which gives the cell across the
    /// edge. With both outside, it is `kNoCell`: only three cells meet at the cube's corner.
    Cell cell(int face, int column, int row) const {
        const bool inside = column >= 0 && column < side_ && row >= 0 && row < side_;
        return inside ? (face * side_ + row) * side_ + column : cellBeyond(face, column, row);
    }
    Cell cellAt(const FacePoint& place) const;
    Cell cellAt(const Vec3& point) const { return cellAt(locate(point)); }

    FacePoint place(Cell cell) const;
    Vec3 centre(Cell cell) const;
    Vec3 centre(int face, int column, int row) const;
    /// In steradians. All cells together give 4π.
    double area(Cell cell) const;

    /// The four cells that share an edge, anticlockwise; 0 and 2 are opposite, as are 1 and 3.
    std::array<Cell, 4> neighbours(Cell cell) const;
    Ring ring(Cell cell) const;

    /// Bilinear weights. They are continuous across the faces' edges.
    Stencil stencil(const FacePoint& place) const;

    bool operator==(const Grid& other) const { return side_ == other.side_; }

private:
    Cell cellBeyond(int face, int column, int row) const;

    struct Tables {
        std::vector<double> tangent; ///< Of each column's central angle.
        double area_scale = 1;
    };
    int side_ = 0;
    std::shared_ptr<const Tables> tables_;
};

} // namespace craton
