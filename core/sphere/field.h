#pragma once

#include "core/sphere/grid.h"
#include "core/sphere/parallel.h"

#include <span>
#include <type_traits>
#include <vector>

namespace craton {

/// Yes (1) or no (0) in a field; `bool` cannot be written from several threads.
using Flag = std::uint8_t;

/// One value for each cell of a grid.
template <typename T>
class Field {
public:
    using value_type = T;

    Field() = default;
    explicit Field(const Grid& grid, const T& value = blank())
        : grid_(grid), values_(grid.cellCount(), value) {}

    const Grid& grid() const { return grid_; }
    Cell size() const { return grid_.cellCount(); }
    bool empty() const { return values_.empty(); }

    T& operator[](Cell cell) { return values_[cell]; }
    const T& operator[](Cell cell) const { return values_[cell]; }
    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }

    /// The value of the cell that holds a point.
    const T& nearest(const FacePoint& place) const { return values_[grid_.cellAt(place)]; }
    const T& nearest(const Vec3& point) const { return nearest(locate(point)); }

    /// Bilinear interpolation, for `float` and `Vec3f`. The stencil must be of this grid.
    T at(const Stencil& stencil) const {
        const auto& [cells, weights] = stencil;
        return values_[cells[0]] * weights[0] + values_[cells[1]] * weights[1] +
               values_[cells[2]] * weights[2] + values_[cells[3]] * weights[3];
    }
    T at(const FacePoint& place) const { return at(grid_.stencil(place)); }
    T at(const Vec3& point) const { return at(locate(point)); }

    bool operator==(const Field&) const = default;

private:
    /// Eigen leaves a new vector's numbers unset.
    static T blank() {
        if constexpr (requires { T::Zero(); }) {
            return T::Zero();
        } else {
            return T{};
        }
    }

    Grid grid_;
    std::vector<T> values_;
};

/// Calls `body(cell)` or `body(cell, centre)` for every cell, on the workers.
template <typename Body>
void forEachCell(const Grid& grid, const Body& body) {
    const int side = grid.side();
    const int lines_in_block = std::max(1, 2048 / side);
    parallelBlocks(kFaces * side, lines_in_block, [&](std::int64_t begin, std::int64_t end) {
        for (auto line = static_cast<int>(begin); line < end; ++line) {
            for (int column = 0; column < side; ++column) {
                const Cell cell = line * side + column;
                if constexpr (std::is_invocable_v<Body, Cell>) {
                    body(cell);
                } else {
                    body(cell, grid.centre(line / side, column, line % side));
                }
            }
        }
    });
}

/// The field of `value(cell)` or `value(cell, centre)`, computed on the workers.
template <typename T, typename Value>
Field<T> tabulate(const Grid& grid, const Value& value) {
    Field<T> field(grid);
    if constexpr (std::is_invocable_v<Value, Cell>) {
        forEachCell(grid, [&](Cell cell) { field[cell] = static_cast<T>(value(cell)); });
    } else {
        forEachCell(grid, [&](Cell cell, const Vec3& centre) {
            field[cell] = static_cast<T>(value(cell, centre));
        });
    }
    return field;
}

/// The area-weighted mean of `value(cell)` over the globe, summed in a fixed order.
template <typename Value>
double globalMean(const Grid& grid, const Value& value) {
    double sum = 0;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        sum += static_cast<double>(value(cell)) * grid.area(cell);
    }
    return sum / (4 * kPi);
}

} // namespace craton
