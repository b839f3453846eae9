#include "core/sphere/filters.h"

#include "core/sphere/smooth_field.h"

#include <cmath>

namespace craton {
namespace {

/// Averages four samples in each cell of a grid that is at most twice as coarse.
Field<float> average(const Field<float>& field, const Grid& grid) {
    const double quarter = 0.25 / grid.side();
    return tabulate<float>(grid, [&](Cell cell) {
        const FacePoint centre = grid.place(cell);
        double sum = 0;
        double area = 0;
        for (const double du : {-quarter, quarter}) {
            for (const double dv : {-quarter, quarter}) {
                const FacePoint place{centre.face, centre.u + du, centre.v + dv};
                const double weight = field.grid().area(field.grid().cellAt(place));
                sum += weight * field.at(place);
                area += weight;
            }
        }
        return sum / area;
    });
}

/// Spreads each cell to its ring by true distance, adding `variance` (rad², along one axis) in all.
Field<float> diffuse(Field<float> field, double variance) {
    const Grid& grid = field.grid();
    const double reach = square(grid.spacing());
    const int passes = static_cast<int>(std::ceil(variance / (0.4 * reach)));
    if (passes == 0) {
        return field;
    }
    struct Shares {
        Ring ring;
        std::array<float, 8> of{};
    };
    const auto shares = tabulate<Shares>(grid, [&](Cell cell, const Vec3& centre) {
        Shares result{grid.ring(cell)};
        double moment = 0;
        std::array<double, 8> weight{};
        for (int k = 0; k < result.ring.count; ++k) {
            const double distance2 = (grid.centre(result.ring.cells[k]) - centre).squaredNorm();
            weight[k] = 1 / square(distance2);
            moment += weight[k] * distance2 / 2;
        }
        for (int k = 0; k < result.ring.count; ++k) {
            result.of[k] = static_cast<float>(weight[k] / moment * variance / passes * 0.5);
        }
        return result;
    });
    Field<float> next(grid);
    // Half steps stay stable in the small cells at the faces' edges.
    for (int pass = 0; pass < 2 * passes; ++pass) {
        forEachCell(grid, [&](Cell cell) {
            const Shares& share = shares[cell];
            float change = 0;
            for (int k = 0; k < share.ring.count; ++k) {
                change += share.of[k] * (field[share.ring.cells[k]] - field[cell]);
            }
            next[cell] = field[cell] + change;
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
