#pragma once

#include "core/surface/tap_grid.h"

namespace craton {

/// How many taps beyond a face's edge a `CubicStencil` can ask for.
inline constexpr int kStencilPadding = 3;

/// Four taps in a line, and their weights at one coordinate of a face.
struct CubicSpan {
    CubicSpan() = default;
    CubicSpan(int side, double coordinate);

    /// The weighted sum of `value(index)`.
    template <typename Value>
    auto sum(const Value& value) const -> std::decay_t<decltype(value(0))> {
        return (value(first) * weights[0] + value(first + 1) * weights[1]) +
               (value(first + 2) * weights[2] + value(first + 3) * weights[3]);
    }

    int first = 0;
    std::array<float, 4> weights{};
};

/// The weights with which `SmoothField` magnifies a field, kept apart from any field so that one
/// lookup serves many, and so that a single point can be found without copying any of them.
class CubicStencil {
public:
    CubicStencil(int side, const FacePoint& place);

    /// Whether a coordinate is far enough from the edges that one face's taps are all that count.
    static bool isInterior(int side, double coordinate) {
        return std::min(coordinate, 1 - coordinate) >= 0.5 / side;
    }

    /// The weighted sum of `value(tap)`.
    template <typename Value>
    auto sum(const Value& value) const {
        using T = std::decay_t<decltype(value(Tap{}))>;
        const auto of = [&](const Block& block) -> T {
            return block.across.sum([&](int column) {
                return block.up.sum(
                    [&](int row) -> T { return value(Tap{block.face, column, row}); });
            });
        };
        T total = of(blocks_[0]);
        for (int k = 1; k < count_; ++k) {
            total += of(blocks_[k]);
        }
        return total;
    }

private:
    void add(int side, const FacePoint& place, double weight);

    /// Four by four taps. Near an edge, each face that meets there gives one block.
    struct Block {
        int face = 0;
        CubicSpan across;
        CubicSpan up;
    };
    std::array<Block, 3> blocks_;
    int count_ = 0;
};

} // namespace craton
