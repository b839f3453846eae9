#pragma once

#include "core/sphere/field.h"

namespace craton {

/// A rectangle of cells on one face. Work done a block at a time stays in the processor's cache,
/// can skip whatever is far from the block, and has cells enough to fill vectors.
struct CellBlock {
    int face = 0;
    int column = 0;
    int row = 0;
    int width = 0;
    int height = 0;
    /// Every cell's centre is within the chord `radius` of `middle`.
    Vec3 middle = Vec3::Zero();
    double radius = 0;
};

/// The most cells along one side of a block from `forEachBlock`.
inline constexpr int kBlockSide = 32;

/// One value for each cell of such a block, at `row * kBlockSide + column` from its corner.
using BlockValues = std::array<float, static_cast<std::size_t>(kBlockSide) * kBlockSide>;

CellBlock wholeFace(const Grid& grid, int face);

int blockCount(const Grid& grid);
CellBlock blockAt(const Grid& grid, int index);
/// Calls `body` on the workers for blocks that tile the grid.
void forEachBlock(const Grid& grid, const std::function<void(const CellBlock&)>& body);

/// Four blocks that tile `block`. Some have no cells if it is one cell wide or high.
std::array<CellBlock, 4> quartersOf(const Grid& grid, const CellBlock& block);

/// Calls `visit(cell, slot)` for each cell, row by row. `slot` is its place in `BlockValues`.
template <typename Visit>
void forCellsOf(const Grid& grid, const CellBlock& block, const Visit& visit) {
    for (int row = 0; row < block.height; ++row) {
        const Cell first = grid.cell(block.face, block.column, block.row + row);
        for (int column = 0; column < block.width; ++column) {
            visit(first + column, row * kBlockSide + column);
        }
    }
}

/// The cells' centres, row by row.
std::vector<Vec3> centresOf(const Grid& grid, const CellBlock& block);

/// The field of `values(centres)`, which gives one value for each of a block's centres.
template <typename T, typename Values>
Field<T> tabulateBlocks(const Grid& grid, const Values& values) {
    Field<T> field(grid);
    forEachBlock(grid, [&](const CellBlock& block) {
        const auto found = values(centresOf(grid, block));
        auto next = found.begin();
        forCellsOf(grid, block,
                   [&](Cell cell, int /*slot*/) { field[cell] = static_cast<T>(*next++); });
    });
    return field;
}

} // namespace craton
