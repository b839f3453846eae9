#include "core/sphere/grid.h"

#include "core/sphere/kept.h"

#include <sleef.h>

#include <bit>
#include <cmath>
#include <stdexcept>

namespace craton {
namespace {

/// A signed coordinate axis.
struct Axis {
    int index;
    int sign;

    double of(const Vec3& point) const { return sign * point[index]; }
};

struct Face {
    Axis normal;
    Axis u;
    Axis v;
};

// Face 2k looks along axis k, and face 2k + 1 against it.
constexpr std::array<Face, kFaces> kFaceAxes{{{{0, 1}, {1, 1}, {2, 1}},
                                              {{0, -1}, {1, -1}, {2, 1}},
                                              {{1, 1}, {0, -1}, {2, 1}},
                                              {{1, -1}, {0, 1}, {2, 1}},
                                              {{2, 1}, {0, 1}, {1, 1}},
                                              {{2, -1}, {0, -1}, {1, 1}}}};

constexpr std::array<std::array<int, 2>, 8> kRingSteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

int faceAlong(int axis, bool positive) {
    return 2 * axis + (positive ? 0 : 1);
}

/// Each face's normal, u and v as vectors.
constexpr auto kFaceFrames = [] {
    std::array<std::array<std::array<double, 3>, 3>, kFaces> frames{};
    for (int face = 0; face < kFaces; ++face) {
        const auto [normal, u, v] = kFaceAxes[face];
        frames[face][0][normal.index] = normal.sign;
        frames[face][1][u.index] = u.sign;
        frames[face][2][v.index] = v.sign;
    }
    return frames;
}();

inline Vec3 throughFace(int face, double x, double y) {
    const auto& frame = kFaceFrames[face];
    const double scale = 1 / std::sqrt(1 + x * x + y * y);
    const auto part = [&](int axis) {
        return (frame[0][axis] + x * frame[1][axis] + y * frame[2][axis]) * scale;
    };
    return {part(0), part(1), part(2)};
}

double tangentAt(double share) {
    return portable::tan((share - 0.5) * kPi / 2);
}

/// Solid angle for each unit of the two face angles.
double areaDensity(double x, double y) {
    const double reach = 1 + x * x + y * y;
    return (1 + x * x) * (1 + y * y) / (reach * std::sqrt(reach));
}

/// Grid lines bend where they cross a face's edge, but interpolation runs straight between the
/// cells on either side. This is the gap between the two in cells, for the coordinate `along` the
/// edge. It fades out in the cells at the cube's corners.
double kink(double along, double across, int side) {
    const double past_centre = 0.5 - std::min(across, 1 - across) * side;
    if (past_centre <= 0) {
        return 0;
    }
    const double from_corner = std::clamp(std::min(along, 1 - along) * side - 0.5, 0.0, 1.0);
    return past_centre * from_corner * portable::sin((along - 0.5) * kPi) / 2;
}

/// `portable::atan` of two numbers at once.
std::array<double, 2> atanOfBoth(double a, double b) {
#ifdef __SSE2__
    const __m128d angles = Sleef_cinz_atand2_u35sse2(__m128d{a, b});
    return {angles[0], angles[1]};
#else
    return {portable::atan(a), portable::atan(b)};
#endif
}

/// A cell's face, column and row. Most grids' sides are powers of two, which need no division.
struct Address {
    int face;
    int column;
    int row;

    Address(Cell cell, int side) {
        const auto width = static_cast<unsigned>(side);
        const int shift = std::countr_zero(width);
        const bool shifts = (width & (width - 1)) == 0;
        const int line = shifts ? cell >> shift : cell / side;
        face = shifts ? line >> shift : line / side;
        column = cell - line * side;
        row = line - face * side;
    }

    bool isInner(int side) const {
        return column > 0 && row > 0 && column < side - 1 && row < side - 1;
    }
};

} // namespace

FacePoint locateOn(int face, const Vec3& point) {
    const Face& axes = kFaceAxes[face];
    const double depth = axes.normal.of(point);
    const auto [u, v] = atanOfBoth(axes.u.of(point) / depth, axes.v.of(point) / depth);
    return {face, 0.5 + u * (2 / kPi), 0.5 + v * (2 / kPi)};
}

FacePoint locate(const Vec3& point) {
    int axis = 0;
    point.cwiseAbs().maxCoeff(&axis);
    return locateOn(faceAlong(axis, point[axis] > 0), point);
}

Vec3 pointAt(const FacePoint& place) {
    return throughFace(place.face, tangentAt(place.u), tangentAt(place.v));
}

Grid::Grid(int size) : side_(size / 4) {
    if (size <= 0 || size % 4 != 0) {
        throw std::invalid_argument("a grid's size must be a positive multiple of 4");
    }
    tables_ = keptTable(side_, true, [&] {
        Tables tables;
        for (int column = 0; column < side_; ++column) {
            tables.tangent.push_back(tangentAt((column + 0.5) / side_));
        }
        double face_sum = 0;
        for (const double y : tables.tangent) {
            for (const double x : tables.tangent) {
                face_sum += areaDensity(x, y);
            }
        }
        tables.area_scale = 4 * kPi / kFaces / face_sum;
        return tables;
    });
}

Cell Grid::cellBeyond(int face, int column, int row) const {
    const bool past_u = column < 0 || column >= side_;
    const bool past_v = row < 0 || row >= side_;
    if (past_u && past_v) {
        return kNoCell;
    }
    // In half cells from the cube's centre, the cell across the edge lies one short of the old
    // face's plane and keeps its place along the edge.
    const Face& from = kFaceAxes[face];
    std::array<int, 3> position{};
    position[from.normal.index] = from.normal.sign * (side_ - 1);
    position[from.u.index] = from.u.sign * (2 * column + 1 - side_);
    position[from.v.index] = from.v.sign * (2 * row + 1 - side_);

    const int axis = past_u ? from.u.index : from.v.index;
    const int next = faceAlong(axis, position[axis] > 0);
    const auto along = [&](Axis a) { return (a.sign * position[a.index] + side_ - 1) / 2; };
    return (next * side_ + along(kFaceAxes[next].v)) * side_ + along(kFaceAxes[next].u);
}

Cell Grid::cellAt(const FacePoint& place) const {
    const auto index = [&](double t) {
        return std::clamp(static_cast<int>(t * side_), 0, side_ - 1);
    };
    return cell(place.face, index(place.u), index(place.v));
}

FacePoint Grid::place(Cell cell) const {
    const Address at(cell, side_);
    return {at.face, (at.column + 0.5) / side_, (at.row + 0.5) / side_};
}

Vec3 Grid::centre(Cell cell) const {
    const Address at(cell, side_);
    return throughFace(at.face, tables_->tangent[at.column], tables_->tangent[at.row]);
}

Vec3 Grid::centre(int face, int column, int row) const {
    return throughFace(face, tables_->tangent[column], tables_->tangent[row]);
}

double Grid::area(Cell cell) const {
    const Address at(cell, side_);
    return tables_->area_scale * areaDensity(tables_->tangent[at.column], tables_->tangent[at.row]);
}

std::array<Cell, 4> Grid::neighbours(Cell cell) const {
    const Address at(cell, side_);
    if (at.isInner(side_)) {
        return {cell + 1, cell + side_, cell - 1, cell - side_};
    }
    return {this->cell(at.face, at.column + 1, at.row), this->cell(at.face, at.column, at.row + 1),
            this->cell(at.face, at.column - 1, at.row), this->cell(at.face, at.column, at.row - 1)};
}

Ring Grid::ring(Cell cell) const {
    const Address at(cell, side_);
    if (at.isInner(side_)) {
        const Cell above = cell + side_;
        const Cell below = cell - side_;
        return {{cell + 1, above + 1, above, above - 1, cell - 1, below - 1, below, below + 1}, 8};
    }
    Ring ring;
    for (const auto& [across, up] : kRingSteps) {
        const Cell next = this->cell(at.face, at.column + across, at.row + up);
        if (next != kNoCell) {
            ring.cells[ring.count++] = next;
        }
    }
    return ring;
}

Stencil Grid::stencil(const FacePoint& place) const {
    // One cell is added so that the cast rounds down.
    const double x = place.u * side_ + 0.5 - kink(place.u, place.v, side_);
    const double y = place.v * side_ + 0.5 - kink(place.v, place.u, side_);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const auto s = static_cast<float>(x - column);
    const auto t = static_cast<float>(y - row);
    Stencil stencil{{cell(place.face, column - 1, row - 1), cell(place.face, column, row - 1),
                     cell(place.face, column - 1, row), cell(place.face, column, row)},
                    {(1 - s) * (1 - t), s * (1 - t), (1 - s) * t, s * t}};
    for (int k = 0; k < 4; ++k) {
        if (stencil.cells[k] == kNoCell) {
            // At the cube's corner, the three cells that meet there share the missing weight.
            const float share = stencil.weights[k] / 3;
            for (float& weight : stencil.weights) {
                weight += share;
            }
            stencil.cells[k] = stencil.cells[3 - k];
            stencil.weights[k] = 0;
        }
    }
    return stencil;
}

} // namespace craton
