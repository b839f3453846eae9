#pragma once

#include "core/sphere/field.h"

namespace craton {

/// A cell of one face, which may lie a few steps beyond its edge.
struct Tap {
    int face;
    int column;
    int row;

    /// On a grid with `side` cells along each face.
    FacePoint place(int side) const { return {face, (column + 0.5) / side, (row + 0.5) / side}; }
};

/// The weights with which `SmoothField` magnifies a field, kept apart from any field so that one
/// lookup serves many, and so that a single point can be found without copying any of them.
class CubicStencil {
public:
    CubicStencil(int side, const FacePoint& place);

    /// The weighted sum of `value(tap)`, added to `zero`.
    template <typename T, typename Value>
    T sum(T zero, const Value& value) const {
        for (int k = 0; k < count_; ++k) {
            const Block& block = blocks_[k];
            for (int j = 0; j < 4; ++j) {
                const auto at = [&](int i) -> T {
                    return value(
                               Tap{block.first.face, block.first.column + i, block.first.row + j}) *
                           block.across[i];
                };
                zero += ((at(0) + at(1)) + (at(2) + at(3))) * block.up[j];
            }
        }
        return zero;
    }

private:
    void add(int side, const FacePoint& place, double weight);

    /// Four by four taps. Near an edge, each face that meets there gives one block.
    struct Block {
        Tap first;
        std::array<float, 4> across;
        std::array<float, 4> up;
    };
    std::array<Block, 3> blocks_;
    int count_ = 0;
};

/// The value of every tap that a `CubicStencil` can ask for.
template <typename T>
class TapTable {
public:
    template <typename Value>
    TapTable(int side, const Value& value)
        : width_(side + 2 * kPadding), values_(kFaces * width_ * width_) {
        parallelBlocks(kFaces * width_, 8, [&](std::int64_t begin, std::int64_t end) {
            for (auto line = static_cast<int>(begin); line < end; ++line) {
                for (int column = 0; column < width_; ++column) {
                    values_[line * width_ + column] =
                        value(Tap{line / width_, column - kPadding, line % width_ - kPadding});
                }
            }
        });
    }

    const T& operator()(const Tap& tap) const {
        return values_[(tap.face * width_ + tap.row + kPadding) * width_ + tap.column + kPadding];
    }

private:
    static constexpr int kPadding = 3;
    int width_;
    std::vector<T> values_;
};

} // namespace craton
