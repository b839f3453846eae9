#include "core/sphere/filters.h"

#include "core/sphere/smooth_field.h"

#include <bit>
#include <cmath>
#include <map>
#include <mutex>

namespace craton {
namespace {

/// Averages four samples in each cell of a grid that is at most twice as coarse.
Field<float> average(const Field<float>& field, const Grid& grid) {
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

/// How much each cell of its ring gives to a cell, for each unit of variance.
struct Shares {
    Ring ring;
    std::array<float, 8> of{};
};

Field<Shares> sharesOn(const Grid& grid) {
    return tabulate<Shares>(grid, [&](Cell cell, const Vec3& centre) {
        Shares shares{grid.ring(cell)};
        double moment = 0;
        std::array<double, 8> weight{};
        for (int k = 0; k < shares.ring.count; ++k) {
            const double distance2 = (grid.centre(shares.ring.cells[k]) - centre).squaredNorm();
            weight[k] = 1 / square(distance2);
            moment += weight[k] * distance2 / 2;
        }
        for (int k = 0; k < shares.ring.count; ++k) {
            shares.of[k] = static_cast<float>(weight[k] / moment);
        }
        return shares;
    });
}

/// Nearly every blur works on a small power of two, so those grids' shares are kept.
std::shared_ptr<const Field<Shares>> keptSharesOn(const Grid& grid) {
    static std::mutex mutex;
    static std::map<int, std::shared_ptr<const Field<Shares>>> kept;
    std::unique_lock lock(mutex);
    if (kept.contains(grid.size())) {
        return kept[grid.size()];
    }
    lock.unlock();
    auto shares = std::make_shared<const Field<Shares>>(sharesOn(grid));
    if (grid.size() <= 512 && std::has_single_bit(static_cast<unsigned>(grid.size()))) {
        lock.lock();
        kept[grid.size()] = shares;
    }
    return shares;
}

/// Spreads each cell to its ring by true distance, adding `variance` (rad², along one axis) in all.
Field<float> diffuse(Field<float> field, double variance) {
    const Grid grid = field.grid();
    // Steps this small stay stable in the narrow cells at the faces' edges.
    const int passes = static_cast<int>(std::ceil(variance / (0.22 * square(grid.spacing()))));
    const auto step = static_cast<float>(variance / std::max(passes, 1));
    const auto shares = keptSharesOn(grid);
    Field<float> next(grid);
    for (int pass = 0; pass < passes; ++pass) {
        forEachCell(grid, [&](Cell cell) {
            const Shares& share = (*shares)[cell];
            float change = 0;
            for (int k = 0; k < share.ring.count; ++k) {
                change += share.of[k] * (field[share.ring.cells[k]] - field[cell]);
            }
            next[cell] = field[cell] + step * change;
        });
        std::swap(field, next);
    }
    return field;
}

} // namespace

Field<float> resample(const Field<float>& field, const Grid& grid) {
    const int side = field.grid().side();
    if (grid.side() == side) {
        return field;
    }
    if (grid.side() > side) {
        const SmoothField smooth(field);
        return tabulate<float>(grid, [&](Cell cell) { return smooth.at(grid.place(cell)); });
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
    return resample(diffuse(resample(field, coarse), square(sigma_rad) - averaged), field.grid());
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
