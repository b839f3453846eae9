#pragma once

#include "core/closeup/closeup.h"
#include "core/pipeline/world.h"

#include <bit>
#include <unordered_map>

namespace craton::wayfinding {

/// A cell of one of the cube's faces, or of a close-up. The sheets are numbered in that order.
struct Square {
    int sheet = 0;
    int column = 0;
    int row = 0;

    bool operator==(const Square&) const = default;
};

/// A block of squares is one word, with a bit for each, row by row.
inline constexpr int kBlockShift = 3;
inline constexpr int kBlockSide = 1 << kBlockShift;
inline constexpr int kBlockSquares = kBlockSide * kBlockSide;
using Bits = std::uint64_t;
inline constexpr Bits kWholeBlock = ~Bits{0};

template <typename Body>
void forEachBit(Bits bits, const Body& body) {
    for (; bits != 0; bits &= bits - 1) {
        body(std::countr_zero(bits));
    }
}

/// A lake is both: it can be sailed, and has ferries.
enum class Medium : std::uint8_t { Land, Water };

struct Step {
    int across;
    int up;
    /// The two shorter steps that a diagonal or a knight's move passes between.
    int left = 0;
    int right = 0;
};

/// Four along the grid, four diagonals and eight knight's moves. The worst heading is then 2.7%
/// longer than it should be, where the first eight alone would make it 8.2%.
inline constexpr std::array<Step, 16> kSteps{{{1, 0},
                                              {0, 1},
                                              {-1, 0},
                                              {0, -1},
                                              {1, 1, 0, 1},
                                              {-1, 1, 1, 2},
                                              {-1, -1, 2, 3},
                                              {1, -1, 3, 0},
                                              {2, 1, 0, 4},
                                              {1, 2, 1, 4},
                                              {-1, 2, 1, 5},
                                              {-2, 1, 2, 5},
                                              {-2, -1, 2, 6},
                                              {-1, -2, 3, 6},
                                              {1, -2, 3, 7},
                                              {2, -1, 0, 7}}};
inline constexpr int kFirstDiagonal = 4;
inline constexpr int kFirstKnight = 8;

/// The world's ground as one set of squares, in which each close-up stands in place of the cells
/// that lie wholly inside it. The world must outlive it.
class Board {
public:
    explicit Board(const World& world);

    const World& world() const { return world_; }
    double radiusKm() const { return radius_km_; }
    /// Along the chord, which serves between neighbours.
    double gapKm(const Vec3& a, const Vec3& b) const { return (a - b).norm() * radius_km_; }

    int blockCount() const { return static_cast<int>(sheet_of_block_.size()); }
    int blockOf(const Square& square) const {
        const Sheet& sheet = sheets_[square.sheet];
        return sheet.first_block + (square.row >> kBlockShift) * sheet.blocks +
               (square.column >> kBlockShift);
    }
    static int bitOf(const Square& square) {
        return (square.row & (kBlockSide - 1)) * kBlockSide + (square.column & (kBlockSide - 1));
    }
    int numberOf(const Square& square) const {
        return blockOf(square) * kBlockSquares + bitOf(square);
    }
    Square squareIn(int block, int bit) const;

    /// On the finest sheet there.
    Square squareAt(const Vec3& point) const;
    Vec3 centreOf(const Square& square) const;
    double sideKm(const Square& square) const { return sheets_[square.sheet].square_km; }
    double areaKm2(const Square& square) const;
    bool isOnSheet(const Square& square) const {
        const int side = sheets_[square.sheet].side;
        return square.column >= 0 && square.column < side && square.row >= 0 && square.row < side;
    }
    /// Nothing off a close-up's edge, or more than one square off a face's.
    std::optional<Square> beside(const Square& square, int across, int up) const {
        const Square next{square.sheet, square.column + across, square.row + up};
        return isOnSheet(next) ? next : overEdge(next);
    }

    Bits bitsOf(Medium medium, int block) const {
        return (medium == Medium::Land ? land_ : water_)[block];
    }
    bool holds(Medium medium, const Square& square) const {
        return (bitsOf(medium, blockOf(square)) >> bitOf(square) & 1) != 0;
    }
    bool isLake(const Square& square) const {
        return holds(Medium::Land, square) && holds(Medium::Water, square);
    }
    /// Bit k is set if step k, of the first eight `kSteps`, keeps to the medium. Land joins only by
    /// sides and water by corners too, so the two never cross.
    Bits openSteps(Medium medium, const Square& square) const;
    /// By one that is open.
    Square after(const Square& square, int step) const {
        return beside(square, kSteps[step].across, kSteps[step].up).value();
    }
    /// The squares of a block that lead onto another sheet at a close-up's edge.
    Bits doorsIn(int block) const { return has_door_[block]; }
    std::span<const Square> doorsFrom(const Square& square) const;

    /// Of the ground, or of the water on it.
    float surfaceM(const Square& square) const;
    /// The same between the squares' centres. The point lies in the square.
    float surfaceM(const Square& square, const Vec3& point) const;
    /// The mean of its slopes to the four squares round it.
    float ruggedness(const Square& square) const;
    Biome biomeOf(const Square& square) const;
    bool isMarsh(const Square& square) const;

private:
    struct Sheet {
        int side = 0;
        int blocks = 0;
        int first_block = 0;
        double square_km = 0;
        std::span<const float> height_m;
        std::span<const std::int32_t> lake;
        std::span<const Biome> biome;
        std::span<const Lake> lakes;
        const CloseUpGround* closeup = nullptr;

        int indexOf(const Square& square) const { return square.row * side + square.column; }
    };

    void addSheet(Sheet sheet);
    /// Takes out the squares that a close-up stands in for.
    void cutOut(int closeup_sheet);
    void hangDoors(int closeup_sheet);
    Square squareOf(Cell cell) const;
    std::optional<Square> overEdge(const Square& beyond) const;

    const World& world_;
    double radius_km_;
    std::vector<Sheet> sheets_;
    /// These four are by block.
    std::vector<std::uint8_t> sheet_of_block_;
    std::vector<Bits> land_;
    std::vector<Bits> water_;
    std::vector<Bits> has_door_;
    std::unordered_map<int, std::vector<Square>> doors_;
};

/// A value for each square, with room made only for the blocks that are touched.
template <typename T>
class SquareTable {
public:
    explicit SquareTable(const Board& board) : blocks_(board.blockCount()) {}

    /// By `Board::numberOf`. The reference stays good.
    T& operator[](int number) {
        auto& block = blocks_[number / kBlockSquares];
        if (!block) {
            block = std::make_unique<std::array<T, kBlockSquares>>();
        }
        return (*block)[number % kBlockSquares];
    }

private:
    std::vector<std::unique_ptr<std::array<T, kBlockSquares>>> blocks_;
};

} // namespace craton::wayfinding
