#include "core/plates/edits/patchwork.h"

#include "core/plates/provinces.h"
#include "core/sphere/sweep.h"

namespace craton {
namespace {

// Five times the usual terrane, and three times the usual province.
constexpr double kLargestTerraneSr = 0.063;
constexpr double kLargestProvinceSr = 0.75;
constexpr int kSpareProvinces = 50;
constexpr double kSpareEvenness = 0.6;
/// The most that `forCellsNear` can reach.
constexpr double kNearRad = 0.45;

/// Calls `visit` at least once for each cell under a brush that goes through `points`.
void forCellsUnder(const Grid& grid, std::span<const LatLon> points, double radius_rad,
                   const std::function<void(Cell)>& visit) {
    const double least_dot = portable::cos(std::min(radius_rad, kPi));
    const auto dab = [&](const Vec3& at) {
        visit(grid.cellAt(at));
        if (radius_rad > kNearRad) {
            for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
                if (grid.centre(cell).dot(at) >= least_dot) {
                    visit(cell);
                }
            }
        } else if (radius_rad > 0) {
            forCellsNear(grid, at, radius_rad,
                         [&](Cell cell, const Vec3& /*centre*/) { visit(cell); });
        }
        checkCancelled();
    };
    // Step by step, so that a stroke takes just what its steps took while it was being drawn.
    const double step_rad = std::max(grid.spacing(), radius_rad) / 2;
    dab(pointAt(points.front()));
    for (std::size_t k = 1; k < points.size(); ++k) {
        const Polyline step =
            respaced(Polyline{pointAt(points[k - 1]), pointAt(points[k])}, step_rad);
        std::for_each(step.begin() + 1, step.end(), dab);
    }
}

} // namespace

void Patchwork::prepare() {
    if (spare_terrane_.empty()) {
        Mosaic terranes = makeTerranes(seed_, {});
        spare_province_ = spreadOver(
            terranes.label, groupTerranes(seed_, terranes, {}, kSpareProvinces, kSpareEvenness));
        spare_terrane_ = std::move(terranes.label);
    }
}

std::vector<std::vector<Cell>> Patchwork::piecesUnder(const Plates& plates, const PlateEdit& edit) {
    const Grid& grid = plates.plate.grid();
    const Field<Label>& region = edit.provinces ? plates.province : plates.terrane;
    const Field<Label>& spare = edit.provinces ? spare_province_ : spare_terrane_;
    const std::size_t most = cellsIn(grid, edit.provinces ? kLargestProvinceSr : kLargestTerraneSr);

    std::vector<std::vector<Cell>> pieces;
    Field<Flag> taken(grid);
    Field<Flag> measured(grid);
    forCellsUnder(grid, edit.points, edit.radius_km / plates.radius_km, [&](Cell start) {
        if (taken[start] != 0) {
            return;
        }
        const auto same_region = [&](Cell cell) {
            return region[cell] == region[start] && plates.plate[cell] == plates.plate[start];
        };
        const std::vector<Cell> whole = floodFrom(start, measured, most, same_region);
        for (const Cell cell : whole) {
            measured[cell] = 0;
        }
        const bool undivided = whole.size() > most;
        if (undivided) {
            prepare();
        }
        pieces.push_back(floodFrom(start, taken, grid.cellCount(), [&](Cell cell) {
            return same_region(cell) && (!undivided || spare[cell] == spare[start]);
        }));
    });
    return pieces;
}

} // namespace craton
