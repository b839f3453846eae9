#pragma once

#include "core/sphere/cell_blocks.h"
#include "core/sphere/kernels.h"
#include "core/sphere/smooth_field.h"

namespace craton {

/// The sixteen values of a `SmoothField` round a point on one face, and their weights.
struct CubicTaps {
    int first = 0;
    std::array<float, 4> across{};
    std::array<float, 4> up{};
};

/// The cubics of the faces that meet near a point, and how much each counts there.
struct FaceBlend {
    int count = 0;
    std::array<CubicTaps, 3> taps{};
    std::array<double, 3> weights{};
};

/// Reads smooth fields of one grid at every cell of a block of another. It gives what
/// `SmoothField::at` gives, many times as fast, because the weights serve every field and row.
class Magnifier {
public:
    Magnifier() = default;
    /// `block` is of `to`, and at most `kBlockSide` cells on a side.
    Magnifier(const Grid& from, const Grid& to, const CellBlock& block);

    const CellBlock& block() const { return block_; }
    BlockValues read(const SmoothField& field) const;

private:
    CellBlock block_;
    bool same_grid_ = false;
    kernels::CubicColumns columns_;
    std::vector<kernels::CubicRow> rows_;
    /// The cells by a face's edge, as slots of `BlockValues`.
    std::vector<std::pair<int, FaceBlend>> fringe_;
};

} // namespace craton
