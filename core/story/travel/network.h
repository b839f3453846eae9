#pragma once

#include "core/story/travel/board.h"

namespace craton::wayfinding {

/// The squares of one medium that join within one block.
struct Piece {
    Bits bits = 0;
    /// One of its own squares, and where that is.
    Square middle{};
    Vec3 at = Vec3::UnitZ();
    int block = 0;
    /// Which land, or which water.
    int body = 0;
};

/// The square of one body that is nearest to a point.
struct Landing {
    Square square{};
    Vec3 at = Vec3::UnitZ();
    int body = 0;
    double km = 0;
};

/// All the land or all the water, as pieces and the links between them (after Botea, Müller and
/// Schaeffer 2004). It has a sixtieth of the board's squares, and yet joins exactly what they join,
/// so a search of it neither wades a strait nor sails over an isthmus.
class Network {
public:
    Network(const Board& board, Medium medium);

    int size() const { return static_cast<int>(pieces_.size()); }
    const Piece& operator[](int piece) const { return pieces_[piece]; }
    /// The medium must hold the square.
    int pieceOf(const Square& square) const;
    int bodyOf(const Square& square) const { return pieces_[pieceOf(square)].body; }
    double areaKm2(int body) const { return area_km2_[body]; }

    /// The pieces that touch it.
    std::span<const int> neighboursOf(int piece) const {
        return {links_.data() + first_link_[piece], links_.data() + first_leap_[piece]};
    }
    /// Those, and the ones a knight's move away over open ground.
    std::span<const int> linksOf(int piece) const {
        return {links_.data() + first_link_[piece], links_.data() + first_link_[piece + 1]};
    }

    /// One for each body within reach, the nearest first.
    std::vector<Landing> landings(const Vec3& point, double reach_km) const;

private:
    void cutPieces(int block);
    void link(const Piece& piece);
    /// By trying each square from which a step may leave the block.
    void linkBySquares(const Piece& piece);
    void findBodies();

    const Board& board_;
    Medium medium_;
    std::vector<Piece> pieces_;
    /// By block, with one more at the end.
    std::vector<int> first_piece_;
    std::vector<int> links_;
    std::vector<int> first_link_;
    std::vector<int> first_leap_;
    /// By body, which is the number of one of its pieces.
    std::vector<double> area_km2_;
};

} // namespace craton::wayfinding
