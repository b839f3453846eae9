#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The inner loops of the stencils and searches, compiled by Highway for each vector width and
/// chosen at run time. A lane never sees another lane, and nothing is fused or approximated, so
/// every width gives the same bits.
namespace craton::kernels {

/// The kernels read and write whole vectors, so their arrays are padded to a multiple of this.
inline constexpr int kWidest = 16;

constexpr int padded(int count) {
    return (count + kWidest - 1) / kWidest * kWidest;
}

/// One step of diffusion along a row. `from` has valid neighbours all round, `stride` apart from
/// row to row. `shares` holds `padded(count)` weights for each of the eight, as `Grid::ring` turns.
void diffuseRow(const float* from, int stride, const float* shares, float step, int count,
                float* to);

/// The columns of a block on a coarser grid: the first of each one's four taps, and their weights.
struct CubicColumns {
    static constexpr int kCount = 32;
    std::array<std::int32_t, kCount> first{};
    std::array<std::array<float, kCount>, 4> weights{};
};

/// The same for one row.
struct CubicRow {
    int first = 0;
    std::array<float, 4> weights{};
};

/// Bicubic interpolation of `values` at each column of each row, into rows of
/// `CubicColumns::kCount`. The rows must rise.
void interpolateBlock(const float* values, int stride, const CubicColumns& columns,
                      std::span<const CubicRow> rows, float* to);

/// Points as offsets from somewhere close to them, so that floats are exact enough.
struct Cluster {
    static constexpr int kCount = 64;
    std::array<std::array<float, kCount>, 3> axes{};
};

/// A straight piece in a cluster's frame. A point has no `step`.
struct Piece {
    std::array<float, 3> from{};
    std::array<float, 3> step{};
    float per_length2 = 0;
};

using Choices = std::array<std::int32_t, Cluster::kCount>;

/// For each point, the index of the first of the closest pieces.
Choices closestPieces(const Cluster& cluster, std::span<const Piece> pieces);

/// A cost that is linear in a cluster's offsets.
struct Plane {
    std::array<float, 3> slope{};
    float level = 0;
};

/// For each point, the index of the first of the lowest planes.
Choices lowestPlanes(const Cluster& cluster, std::span<const Plane> planes);

/// Sets `to[k]` to `from[k - 1] + 2 from[k] + from[k + 1]`, normalised, for k from 1 to `count`.
/// The axes of both lie `stride` apart.
void smoothPoints(const double* from, int stride, int count, double* to);

} // namespace craton::kernels
