#include "core/flow/open_sea.h"

#include "core/flow/cell_graph.h"

namespace craton {

Field<Flag> openSea(const Field<float>& height_m, double radius_km, double smallest_km2,
                    float deepest_m) {
    const Grid& grid = height_m.grid();
    const double smallest_sr = smallest_km2 / square(radius_km);
    Field<Flag> sea = tabulate<Flag>(grid, [&](Cell cell) { return height_m[cell] <= 0; });

    // A search stops once it has found enough water, or water that an earlier search passed.
    Field<Cell> found_from(grid, kNoCell);
    std::vector<Cell> body;
    const auto is_pocket = [&](Cell start) {
        body.assign(1, start);
        found_from[start] = start;
        double area_sr = 0;
        for (std::size_t k = 0; k < body.size(); ++k) {
            area_sr += grid.area(body[k]);
            if (area_sr >= smallest_sr || height_m[body[k]] < -deepest_m) {
                return false;
            }
            for (const Cell next : grid.ring(body[k])) {
                if (sea[next] == 0 || found_from[next] == start) {
                    continue;
                }
                if (found_from[next] != kNoCell) {
                    return false;
                }
                found_from[next] = start;
                body.push_back(next);
            }
        }
        return true;
    };
    // Any pocket has a cell with land after it in its row, unless it reaches the face's edge.
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        checkCancelledAt(cell);
        if (sea[cell] == 0 || found_from[cell] != kNoCell) {
            continue;
        }
        const bool ends_run = (cell + 1) % grid.side() == 0 || sea[cell + 1] == 0;
        if (ends_run && is_pocket(cell)) {
            for (const Cell member : body) {
                sea[member] = 0;
            }
        }
    }
    return sea;
}

} // namespace craton
