#include "core/story/travel/network.h"

#include <map>
#include <numeric>

namespace craton::wayfinding {
namespace {

constexpr Bits kFirstColumn = 0x0101'0101'0101'0101;
constexpr Bits kLastColumn = kFirstColumn << (kBlockSide - 1);
constexpr Bits kRim = kFirstColumn | kLastColumn | 0xff00'0000'0000'00ff;
constexpr int kMiddleBit = 4 * kBlockSide + 4;

/// The part of `bits` that joins its lowest bit.
Bits firstPieceOf(Bits bits, Medium medium) {
    Bits piece = 0;
    for (Bits grown = bits & (~bits + 1); grown != piece;) {
        piece = grown;
        const Bits wide = piece | (piece << 1 & ~kFirstColumn) | (piece >> 1 & ~kLastColumn);
        const Bits lifted = medium == Medium::Water ? wide : piece;
        grown = bits & (wide | lifted << kBlockSide | lifted >> kBlockSide);
    }
    return piece;
}

int middleBitOf(Bits bits) {
    if (bits == kWholeBlock) {
        return kMiddleBit;
    }
    const auto place = [](int bit) { return Eigen::Vector2i(bit % kBlockSide, bit / kBlockSide); };
    Eigen::Vector2i sum(0, 0);
    forEachBit(bits, [&](int bit) { sum += place(bit); });
    const int count = std::popcount(bits);
    std::pair best{std::numeric_limits<int>::max(), 0};
    forEachBit(bits, [&](int bit) {
        best = std::min(best, {(place(bit) * count - sum).squaredNorm(), bit});
    });
    return best.second;
}

} // namespace

Network::Network(const Board& board, Medium medium) : board_(board), medium_(medium) {
    for (int block = 0; block < board.blockCount(); ++block) {
        first_piece_.push_back(size());
        cutPieces(block);
    }
    first_piece_.push_back(size());
    links_.reserve(pieces_.size() * kSteps.size());
    for (const Piece& piece : pieces_) {
        if (first_link_.size() % 4096 == 0) {
            checkCancelled();
        }
        first_link_.push_back(static_cast<int>(links_.size()));
        link(piece);
    }
    first_link_.push_back(static_cast<int>(links_.size()));
    findBodies();
}

void Network::cutPieces(int block) {
    for (Bits left = board_.bitsOf(medium_, block); left != 0;) {
        const Bits bits = left == kWholeBlock ? left : firstPieceOf(left, medium_);
        const Square middle = board_.squareIn(block, middleBitOf(bits));
        pieces_.push_back({bits, middle, board_.centreOf(middle), block});
        left &= ~bits;
    }
}

int Network::pieceOf(const Square& square) const {
    int piece = first_piece_[board_.blockOf(square)];
    while ((pieces_[piece].bits >> Board::bitOf(square) & 1) == 0) {
        ++piece;
    }
    return piece;
}

void Network::link(const Piece& piece) {
    // The whole block at each step, or -1.
    std::array<int, kSteps.size()> open{};
    std::ranges::transform(kSteps, open.begin(), [&](const Step& step) {
        const Square there{piece.middle.sheet, piece.middle.column + step.across * kBlockSide,
                           piece.middle.row + step.up * kBlockSide};
        const bool is_open = piece.bits == kWholeBlock && board_.isOnSheet(there) &&
                             board_.bitsOf(medium_, board_.blockOf(there)) == kWholeBlock;
        return is_open ? first_piece_[board_.blockOf(there)] : -1;
    });
    const auto ring = std::span(open).first(kFirstKnight);
    if (std::ranges::min(ring) >= 0 && board_.doorsIn(piece.block) == 0) {
        links_.insert(links_.end(), ring.begin(), ring.end());
    } else {
        linkBySquares(piece);
    }
    first_leap_.push_back(static_cast<int>(links_.size()));
    for (std::size_t k = kFirstKnight; k < kSteps.size(); ++k) {
        if (std::min({open[k], open[kSteps[k].left], open[kSteps[k].right]}) >= 0) {
            links_.push_back(open[k]);
        }
    }
}

void Network::linkBySquares(const Piece& piece) {
    const auto add = [&](const Square& square) {
        if (board_.blockOf(square) != piece.block) {
            const int other = pieceOf(square);
            if (std::find(links_.begin() + first_link_.back(), links_.end(), other) ==
                links_.end()) {
                links_.push_back(other);
            }
        }
    };
    const Square first = board_.squareIn(piece.block, 0);
    const auto square_of = [&](int bit) {
        return Square{first.sheet, first.column + bit % kBlockSide, first.row + bit / kBlockSide};
    };
    const bool is_cut_short = !board_.isOnSheet(square_of(kBlockSquares - 1));
    forEachBit(piece.bits & (is_cut_short ? kWholeBlock : kRim), [&](int bit) {
        const Square square = square_of(bit);
        forEachBit(board_.openSteps(medium_, square),
                   [&](int step) { add(board_.after(square, step)); });
    });
    forEachBit(piece.bits & board_.doorsIn(piece.block), [&](int bit) {
        for (const Square& next : board_.doorsFrom(square_of(bit))) {
            if (board_.holds(medium_, next)) {
                add(next);
            }
        }
    });
}

void Network::findBodies() {
    std::vector<int> root(pieces_.size());
    std::iota(root.begin(), root.end(), 0);
    const auto root_of = [&](int piece) {
        while (root[piece] != piece) {
            piece = root[piece] = root[root[piece]];
        }
        return piece;
    };
    for (int piece = 0; piece < size(); ++piece) {
        for (const int other : neighboursOf(piece)) {
            const int one = root_of(piece);
            const int two = root_of(other);
            root[std::max(one, two)] = std::min(one, two);
        }
    }
    area_km2_.resize(pieces_.size());
    for (int number = 0; number < size(); ++number) {
        Piece& piece = pieces_[number];
        piece.body = root_of(number);
        area_km2_[piece.body] += std::popcount(piece.bits) * board_.areaKm2(piece.middle);
    }
}

std::vector<Landing> Network::landings(const Vec3& point, double reach_km) const {
    // With the least distance at which each could lie.
    std::vector<std::pair<double, int>> near;
    for (int number = 0; number < size(); ++number) {
        const Piece& piece = pieces_[number];
        const double least_km =
            board_.gapKm(piece.at, point) - 1.5 * kBlockSide * board_.sideKm(piece.middle);
        if (least_km < reach_km) {
            near.emplace_back(least_km, number);
        }
    }
    std::ranges::sort(near);
    std::map<int, Landing> nearest;
    for (const auto& [least_km, number] : near) {
        const Piece& piece = pieces_[number];
        Landing& best = nearest.try_emplace(piece.body, Landing{.body = piece.body, .km = reach_km})
                            .first->second;
        forEachBit(least_km < best.km ? piece.bits : 0, [&](int bit) {
            const Square square = board_.squareIn(piece.block, bit);
            const Vec3 at = board_.centreOf(square);
            if (const double km = board_.gapKm(at, point); km < best.km) {
                best = {square, at, piece.body, km};
            }
        });
    }
    std::vector<Landing> found;
    for (auto& [body, landing] : nearest) {
        if (landing.km < reach_km) {
            landing.km = angleBetween(landing.at, point) * board_.radiusKm();
            found.push_back(landing);
        }
    }
    std::ranges::sort(found, {}, [](const Landing& one) { return std::pair(one.km, one.body); });
    return found;
}

} // namespace craton::wayfinding
