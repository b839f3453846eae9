#pragma once

#include "core/sphere/grid.h"

namespace craton {

/// A node of one of the six quadtrees: a square of a face of the cube-sphere.
struct Quad {
    int face = 0;
    /// A face is level 0.
    int level = 0;
    int column = 0;
    int row = 0;

    Quad parent() const { return {face, level - 1, column / 2, row / 2}; }
    /// Children and corners are numbered alike: bit 0 is the column, and bit 1 the row.
    Quad child(int k) const { return {face, level + 1, 2 * column + k % 2, 2 * row + k / 2}; }
    int placeInParent() const { return column % 2 + 2 * (row % 2); }
    Quad ancestor(int at_level) const {
        return {face, at_level, column >> (level - at_level), row >> (level - at_level)};
    }

    /// As a share of the face's width.
    double span() const { return 1.0 / (1 << level); }
    double widthRad() const { return span() * kPi / 2; }
    /// `across` and `up` run from 0 to 1 over the quad.
    FacePoint place(double across, double up) const {
        return {face, (column + across) * span(), (row + up) * span()};
    }

    std::uint64_t id() const {
        const auto bits = [](int part, int shift) {
            return static_cast<std::uint64_t>(part) << shift;
        };
        return bits(face, 60) | bits(level, 54) | bits(column, 27) | bits(row, 0);
    }
    bool operator==(const Quad&) const = default;
};

/// The quads of one level that meet at a corner. Three at a corner of the cube, otherwise four.
struct QuadsRound {
    std::array<Quad, 4> quads;
    int count = 0;

    const Quad* begin() const { return quads.data(); }
    const Quad* end() const { return quads.data() + count; }
};

QuadsRound quadsRound(const Quad& quad, int corner);

/// The points at the corners of `cells` by `cells` squares over a quad and `margin` squares round
/// it, row by row.
std::vector<Vec3> latticeOver(const Quad& quad, int cells, int margin = 0);

} // namespace craton
