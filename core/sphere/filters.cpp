#include "core/sphere/filters.h"

#include "core/sphere/kept.h"
#include "core/sphere/magnifier.h"

#include <cmath>

namespace craton {
namespace {

Field<float> halved(const Field<float>& field, const Grid& grid) {
    const int side = grid.side();
    Field<float> half(grid);
    parallelBlocks(kFaces * side, std::max(1, 8192 / side),
                   [&](std::int64_t begin, std::int64_t end) {
                       for (auto line = static_cast<int>(begin); line < end; ++line) {
                           const float* low = &field[4 * line * side];
                           const float* high = low + 2 * side;
                           for (int column = 0; column < side; ++column, low += 2, high += 2) {
                               half[line * side + column] = static_cast<float>(
                                   (static_cast<double>(low[0]) + high[0] + low[1] + high[1]) / 4);
                           }
                       }
                   });
    return half;
}

/// Averages four samples in each cell of a grid that is at most twice as coarse.
Field<float> average(const Field<float>& field, const Grid& grid) {
    if (field.grid().side() == 2 * grid.side()) {
        return halved(field, grid);
    }
    const double quarter = 0.25 / grid.side();
    return tabulate<float>(grid, [&](Cell cell) {
        const FacePoint centre = grid.place(cell);
        double sum = 0;
        for (const double du : {-quarter, quarter}) {
            for (const double dv : {-quarter, quarter}) {
                sum += field.at(FacePoint{centre.face, centre.u + du, centre.v + dv});
            }
        }
        return sum / 4;
    });
}

Field<float> magnified(const Field<float>& field, const Grid& grid) {
    const SmoothField smooth(field);
    const auto magnifier_at = [&](int index) {
        return Magnifier(field.grid(), grid, blockAt(grid, index));
    };
    Field<float> fine(grid);
    const auto fill = [&](const Magnifier& magnifier) {
        const BlockValues values = magnifier.read(smooth);
        forCellsOf(grid, magnifier.block(),
                   [&](Cell cell, int slot) { fine[cell] = values[slot]; });
    };
    if (grid.side() > kLargestKeptSide) {
        parallelFor(blockCount(grid), [&](int index) { fill(magnifier_at(index)); });
        return fine;
    }
    const auto kept = keptTable(grid.side() * kLargestKeptSide + field.grid().side(), true, [&] {
        std::vector<Magnifier> all(blockCount(grid));
        parallelFor(blockCount(grid), [&](int index) { all[index] = magnifier_at(index); });
        return all;
    });
    parallelFor(blockCount(grid), [&](int index) { fill((*kept)[index]); });
    return fine;
}

/// A grid's faces laid out for diffusion, each in a frame of the cells across its edges.
class Lattice {
public:
    explicit Lattice(const Grid& grid)
        : side_(grid.side()), width_(kernels::padded(side_)), stride_(width_ + 2),
          shares_(static_cast<std::size_t>(side_) * kRing * width_) {
        parallelFor(side_, [&](int row) {
            for (int column = 0; column < side_; ++column) {
                weighRing(grid, column, row);
            }
        });
        for (int face = 0; face < kFaces; ++face) {
            for (int k = 0; k < side_; ++k) {
                for (const auto& [column, row] : {std::pair(k, -1), std::pair(k, side_),
                                                  std::pair(-1, k), std::pair(side_, k)}) {
                    const Cell beyond = grid.cell(face, column, row);
                    const int line = beyond / side_;
                    frame_.emplace_back(indexOf(face, column, row),
                                        indexOf(line / side_, beyond % side_, line % side_));
                }
            }
        }
    }

    /// Spreads each cell to its ring `passes` times, adding a variance of `step` each time.
    Field<float> diffused(Field<float> field, int passes, float step) const {
        std::vector<float> values(static_cast<std::size_t>(kFaces) * (side_ + 2) * stride_);
        std::vector<float> next(values.size());
        forEachRow([&](int face, int row) {
            std::copy_n(&field[(face * side_ + row) * side_], side_,
                        &values[indexOf(face, 0, row)]);
        });
        for (int pass = 0; pass < passes; ++pass) {
            for (const auto& [outer, inner] : frame_) {
                values[outer] = values[inner];
            }
            forEachRow([&](int face, int row) {
                const int first = indexOf(face, 0, row);
                kernels::diffuseRow(&values[first], stride_, &shares_[row * kRing * width_], step,
                                    side_, &next[first]);
            });
            std::swap(values, next);
        }
        forEachRow([&](int face, int row) {
            std::copy_n(&values[indexOf(face, 0, row)], side_,
                        &field[(face * side_ + row) * side_]);
        });
        return field;
    }

private:
    static constexpr int kRing = 8;

    int indexOf(int face, int column, int row) const {
        return (face * (side_ + 2) + row + 1) * stride_ + column + 1;
    }

    /// The faces are alike, so the same row of each shares its weights.
    template <typename Body>
    void forEachRow(const Body& body) const {
        parallelBlocks(side_, std::max(1, 4096 / side_), [&](std::int64_t begin, std::int64_t end) {
            for (auto row = static_cast<int>(begin); row < end; ++row) {
                for (int face = 0; face < kFaces; ++face) {
                    body(face, row);
                }
            }
        });
    }

    /// How much each cell of its ring gives to a cell, by true distance, for a unit of variance.
    void weighRing(const Grid& grid, int column, int row) {
        constexpr std::array<int, kRing> kAcross{1, 1, 0, -1, -1, -1, 0, 1};
        constexpr std::array<int, kRing> kUp{0, 1, 1, 1, 0, -1, -1, -1};
        const Vec3 centre = grid.centre(0, column, row);
        std::array<double, kRing> weight{};
        double moment = 0;
        for (int k = 0; k < kRing; ++k) {
            const Cell next = grid.cell(0, column + kAcross[k], row + kUp[k]);
            if (next != kNoCell) {
                const double distance2 = (grid.centre(next) - centre).squaredNorm();
                weight[k] = 1 / square(distance2);
                moment += weight[k] * distance2 / 2;
            }
        }
        for (int k = 0; k < kRing; ++k) {
            shares_[(row * kRing + k) * width_ + column] = static_cast<float>(weight[k] / moment);
        }
    }

    int side_;
    int width_;
    int stride_;
    std::vector<float> shares_;
    /// Each place in a frame, and the place of the cell that belongs there.
    std::vector<std::pair<int, int>> frame_;
};

/// Adds `variance` (rad², along one axis) in all.
Field<float> diffuse(Field<float> field, double variance) {
    const Grid grid = field.grid();
    // Steps this small stay stable in the narrow cells at the faces' edges.
    const int passes = static_cast<int>(std::ceil(variance / (0.22 * square(grid.spacing()))));
    if (passes <= 0) {
        return field;
    }
    const auto lattice =
        keptTable(grid.side(), grid.side() <= kLargestKeptSide, [&] { return Lattice(grid); });
    return lattice->diffused(std::move(field), passes, static_cast<float>(variance / passes));
}

} // namespace

Field<float> resample(const Field<float>& field, const Grid& grid) {
    const int side = field.grid().side();
    if (grid.side() == side) {
        return field;
    }
    if (grid.side() > side) {
        return magnified(field, grid);
    }
    if (2 * grid.side() >= side) {
        return average(field, grid);
    }
    return resample(average(field, Grid(4 * ((side + 1) / 2))), grid);
}

Field<float> blur(const Field<float>& field, double sigma_rad) {
    // Work on the coarsest halving of the grid whose cells are still well inside the blur.
    constexpr int kSmallestSide = 8;
    int side = field.grid().side();
    while (side >= 2 * kSmallestSide && kPi / side <= sigma_rad / 1.4) {
        side = (side + 1) / 2;
    }
    const Grid coarse(4 * side);
    const double averaged = (square(coarse.spacing()) - square(field.grid().spacing())) / 12;
    Field<float> spread = diffuse(resample(field, coarse), square(sigma_rad) - averaged);
    if (coarse == field.grid()) {
        return spread;
    }
    return magnified(spread, field.grid());
}

Vec3 gradient(const Field<float>& field, Cell cell) {
    const Grid& grid = field.grid();
    const auto [right, up, left, down] = grid.neighbours(cell);
    const Vec3 centre = grid.centre(cell);
    const Vec3 a = grid.centre(right) - grid.centre(left);
    const Vec3 b = grid.centre(up) - grid.centre(down);
    const double rise_a = field[right] - field[left];
    const double rise_b = field[up] - field[down];
    return (b.cross(centre) * rise_a + centre.cross(a) * rise_b) / a.cross(b).dot(centre);
}

Field<float> asShare(const Field<Flag>& flags) {
    return tabulate<float>(flags.grid(), [&](Cell cell) { return flags[cell] != 0; });
}

} // namespace craton
