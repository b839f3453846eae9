#pragma once

#include "core/erosion/node_seed.h"
#include "core/flow/depressions.h"
#include "core/flow/globe_graph.h"
#include "core/flow/open_sea.h"
#include "core/sphere/distance.h"
#include "core/sphere/polyline.h"

#include <map>

namespace craton {

/// What an edit has done beyond some distance from it.
struct FarChange {
    /// The river basins, before the edit, that lie wholly out there.
    int basins = 0;
    /// Those in which a height has changed by more than a metre.
    int changed_basins = 0;
    double worst_m = 0;
    /// The share of the cells out there that are still land, or still sea.
    double land_or_sea_kept = 1;
};

/// `edited` holds points all along whatever was painted or moved.
inline FarChange farChange(const Field<float>& before_m, const Field<float>& after_m,
                           std::span<const Vec3> edited, double beyond_km = 3000) {
    constexpr double kRadiusKm = 6371;
    const Grid& grid = before_m.grid();
    const Field<float> distance_rad = nearestPoint(grid, edited).distance_rad;
    const auto is_far = [&](Cell cell) { return distance_rad[cell] * kRadiusKm > beyond_km; };
    const Field<Flag> sea = openSea(before_m, kRadiusKm);
    const GlobeGraph graph = globeGraph(
        kNodeSeed, tabulate<Flag>(grid, [&](Cell cell) { return sea[cell] == 0; }), kRadiusKm);
    const FlowOrder order = fillToTheBrim(graph, graph.gather(before_m), graph.gather(sea)).order;

    struct Basin {
        bool is_far = true;
        double worst_m = 0;
    };
    std::map<Node, Basin> basins;
    std::vector<Node> mouth(graph.size());
    order.upstream([&](Node node, Node below) {
        mouth[node] = order.isRoot(below) ? node : mouth[below];
        const Cell cell = graph.cell[node];
        Basin& basin = basins[mouth[node]];
        basin.is_far = basin.is_far && is_far(cell);
        basin.worst_m = std::max<double>(basin.worst_m, std::abs(after_m[cell] - before_m[cell]));
    });

    FarChange change;
    for (const auto& [node, basin] : basins) {
        if (basin.is_far) {
            ++change.basins;
            change.changed_basins += basin.worst_m > 1 ? 1 : 0;
            change.worst_m = std::max(change.worst_m, basin.worst_m);
        }
    }
    double far = 0;
    double kept = 0;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        far += is_far(cell) ? 1 : 0;
        kept += is_far(cell) && (before_m[cell] > 0) == (after_m[cell] > 0) ? 1 : 0;
    }
    change.land_or_sea_kept = kept / far;
    return change;
}

} // namespace craton
