#include "core/history/blocks.h"

#include <numeric>

namespace craton {
namespace {

/// A smaller piece rides with the crust that it is joined to or, like Madagascar, with the nearest
/// block on its plate. It is too slight to stop that block.
constexpr double kSmallestBlockSr = 0.04;

/// What it takes to tell which block a piece of continent belongs to.
struct Piece {
    Vec3 centre = Vec3::Zero();
    /// The largest piece on another plate that it is joined to, or -1.
    int joined = -1;
};

std::vector<Piece> survey(const Pieces& pieces) {
    const Grid& grid = pieces.piece.grid();
    std::vector<Piece> surveyed(pieces.label.size());
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (pieces.piece[cell] < 0) {
            continue;
        }
        Piece& piece = surveyed[pieces.piece[cell]];
        piece.centre += grid.centre(cell);
        for (const Cell next : grid.neighbours(cell)) {
            const int other = pieces.piece[next];
            if (other >= 0 && other != pieces.piece[cell] &&
                (piece.joined < 0 || pieces.area_sr[other] > pieces.area_sr[piece.joined])) {
                piece.joined = other;
            }
        }
    }
    return surveyed;
}

} // namespace

Field<Label> findBlocks(History& history) {
    const Grid& grid = history.plate.grid();
    const Pieces pieces = connectedPieces(tabulate<Label>(grid, [&](Cell cell) {
        return history.continental[cell] != 0 ? history.plate[cell] : kNoLabel;
    }));
    const std::vector<Piece> surveyed = survey(pieces);
    std::vector<int> largest_first(surveyed.size());
    std::iota(largest_first.begin(), largest_first.end(), 0);
    std::ranges::sort(largest_first, {},
                      [&](int piece) { return std::pair(-pieces.area_sr[piece], piece); });

    std::vector<int> founders;
    std::vector<Label> block_of(surveyed.size(), kNoLabel);
    for (const int piece : largest_first) {
        int host = -1;
        const auto nearness = [&](int other) {
            return surveyed[other].centre.normalized().dot(surveyed[piece].centre);
        };
        for (const int founder : founders) {
            if (pieces.label[founder] == pieces.label[piece] &&
                (host < 0 || nearness(founder) > nearness(host))) {
                host = founder;
            }
        }
        const int joined = surveyed[piece].joined;
        host = joined >= 0 && block_of[joined] != kNoLabel ? joined : host;
        if (host >= 0 && pieces.area_sr[piece] < kSmallestBlockSr) {
            block_of[piece] = block_of[host];
        } else {
            block_of[piece] = static_cast<Label>(founders.size());
            founders.push_back(piece);
            history.wandering.blocks.push_back({pieces.label[piece], {Pose{}}});
        }
    }
    const Field<Label>& block = history.wandering.block = tabulate<Label>(grid, [&](Cell cell) {
        return pieces.piece[cell] < 0 ? kNoLabel : block_of[pieces.piece[cell]];
    });
    return tabulate<Label>(grid, [&](Cell cell) {
        const bool founder = block[cell] != kNoLabel && founders[block[cell]] == pieces.piece[cell];
        return founder ? block[cell] : kNoLabel;
    });
}

} // namespace craton
