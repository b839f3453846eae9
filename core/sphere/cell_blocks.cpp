#include "core/sphere/cell_blocks.h"

#include "core/sphere/kept.h"

namespace craton {
namespace {

/// Rows and columns are great circles, so the cell farthest from the middle is at a corner.
CellBlock measured(const Grid& grid, CellBlock block) {
    if (block.width == 0 || block.height == 0) {
        return block;
    }
    const int right = block.column + block.width - 1;
    const int top = block.row + block.height - 1;
    const std::array<Vec3, 4> corners{
        grid.centre(block.face, block.column, block.row), grid.centre(block.face, right, block.row),
        grid.centre(block.face, block.column, top), grid.centre(block.face, right, top)};
    block.middle = (corners[0] + corners[1] + corners[2] + corners[3]).normalized();
    double farthest2 = 0;
    for (const Vec3& corner : corners) {
        farthest2 = std::max(farthest2, (corner - block.middle).squaredNorm());
    }
    constexpr double kRoundingRoom = 1e-9;
    block.radius = std::sqrt(farthest2) + kRoundingRoom;
    return block;
}

int blocksAcross(const Grid& grid) {
    return (grid.side() + kBlockSide - 1) / kBlockSide;
}

} // namespace

CellBlock wholeFace(const Grid& grid, int face) {
    return measured(grid, {face, 0, 0, grid.side(), grid.side()});
}

int blockCount(const Grid& grid) {
    return kFaces * square(blocksAcross(grid));
}

CellBlock blockAt(const Grid& grid, int index) {
    const int across = blocksAcross(grid);
    const int column = index % across * kBlockSide;
    const int row = index / across % across * kBlockSide;
    return measured(grid, {index / square(across), column, row,
                           std::min(kBlockSide, grid.side() - column),
                           std::min(kBlockSide, grid.side() - row)});
}

void forEachBlock(const Grid& grid, const std::function<void(const CellBlock&)>& body) {
    parallelFor(blockCount(grid), [&](int index) { body(blockAt(grid, index)); });
}

std::array<CellBlock, 4> quartersOf(const Grid& grid, const CellBlock& block) {
    const int left = (block.width + 1) / 2;
    const int low = (block.height + 1) / 2;
    const int right = block.width - left;
    const int high = block.height - low;
    return {measured(grid, {block.face, block.column, block.row, left, low}),
            measured(grid, {block.face, block.column + left, block.row, right, low}),
            measured(grid, {block.face, block.column, block.row + low, left, high}),
            measured(grid, {block.face, block.column + left, block.row + low, right, high})};
}

std::vector<Vec3> centresOf(const Grid& grid, const CellBlock& block) {
    std::vector<Vec3> centres(static_cast<std::size_t>(block.width) * block.height);
    auto next = centres.begin();
    // The draft's grid is passed over dozens of times for each edit, and its centres fit the cache.
    if (grid.side() <= kLargestKeptSide / 2) {
        const auto kept = keptTable(grid.side(), true, [&] {
            return tabulate<Vec3>(grid, [](Cell /*cell*/, const Vec3& centre) { return centre; });
        });
        for (int row = block.row; row < block.row + block.height; ++row) {
            next =
                std::copy_n(&(*kept)[grid.cell(block.face, block.column, row)], block.width, next);
        }
        return centres;
    }
    for (int row = block.row; row < block.row + block.height; ++row) {
        for (int column = block.column; column < block.column + block.width; ++column) {
            *next++ = grid.centre(block.face, column, row);
        }
    }
    return centres;
}

} // namespace craton
