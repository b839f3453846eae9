#include "core/erosion/hollows.h"

#include "core/flow/depressions.h"
#include "core/model/stored.h"

namespace craton {
namespace {

/// Smaller or shallower desert basins fill with sediment.
constexpr double kSmallestClosedKm2 = 60'000;
constexpr float kShallowestClosedM = 40;
/// A basin must stay closed in ages with this many times today's runoff.
constexpr double kWetAge = 3;
/// Rivers that could keep up a larger lake than this have long since cut their way out.
constexpr double kLargestSaltLakeKm2 = 100'000;
/// A shallower lake has turned to marsh since the ice left.
constexpr float kShallowestLakeM = 10;
/// Nor can a map of the world show one that is smaller.
constexpr double kSmallestLakeKm2 = 250;

} // namespace

void closeInlandSeas(const CellGraph& graph, Landscape& ground) {
    if (graph.size() > 0 && std::ranges::count(ground.outlet, 1) == 0) {
        ground.outlet[std::ranges::min_element(ground.height_m) - ground.height_m.begin()] = 1;
    }
    for (const Depression& basin :
         fillToTheBrim(graph, ground.height_m, ground.outlet).depressions) {
        if (basin.level_m > 0 && ground.land[basin.deepest] == 0) {
            ground.outlet[basin.deepest] = 1;
        }
    }
}

std::vector<Node> desertFloors(const CellGraph& graph, std::span<const float> runoff_mm,
                               std::span<const float> lake_loss_mm, const Landscape& ground) {
    const auto [order, depressions] = fillToTheBrim(graph, ground.height_m, ground.outlet);
    const std::vector<float> flow = yearlyFlow(graph, order, runoff_mm);
    std::vector<Node> floors;
    for (const Depression& basin : depressions) {
        const double loss_mm = yearlyVolume(graph, basin, lake_loss_mm) / basin.area_km2;
        const double room_km2 = std::min(basin.area_km2 / kWetAge, kLargestSaltLakeKm2);
        if (ground.land[basin.deepest] != 0 && basin.area_km2 >= kSmallestClosedKm2 &&
            basin.level_m - ground.height_m[basin.deepest] >= kShallowestClosedM &&
            loss_mm * room_km2 > flow[basin.sill]) {
            floors.push_back(basin.deepest);
        }
    }
    return floors;
}

std::vector<Node> stillDry(const CellGraph& graph, std::span<const float> runoff_mm,
                           std::span<const float> lake_loss_mm, const Landscape& ground,
                           std::vector<Node> floors) {
    const std::vector<float> flow =
        yearlyFlow(graph, fillToTheBrim(graph, ground.height_m, ground.outlet).order, runoff_mm);
    // The margin keeps a basin that is near the limit closed on every level.
    std::erase_if(floors, [&](Node floor) {
        return flow[floor] > 1.5 * kLargestSaltLakeKm2 * lake_loss_mm[floor];
    });
    return floors;
}

void siltUpHollows(const CellGraph& graph, std::span<const float> dug_m, Landscape& ground) {
    std::vector<float>& height_m = ground.height_m;
    forEachNode(graph,
                [&](Node node) { height_m[node] = rounded(height_m[node], kHeightQuantum); });
    // Rivers meet the sea at its surface.
    auto level_m =
        tabulate<float>(graph, [&](Node node) { return std::max(0.0F, height_m[node]); });
    const Brimful brimful = fillToTheBrim(graph, level_m, ground.outlet);

    std::vector<Flag> lake_bed(graph.size());
    for (const Depression& hollow : brimful.depressions) {
        double deep_km2 = 0;
        for (const Node node : hollow.nodes) {
            if (!dug_m.empty() &&
                std::min(hollow.level_m - level_m[node], dug_m[node]) >= kShallowestLakeM) {
                deep_km2 += graph.area_km2[node];
            }
        }
        if (deep_km2 >= kSmallestLakeKm2) {
            for (const Node node : hollow.nodes) {
                lake_bed[node] = 1;
            }
        }
    }
    const auto step_m = static_cast<float>(kHeightQuantum.step);
    brimful.order.upstream([&](Node node, Node below) {
        const float least_m = lake_bed[node] != 0 ? step_m : level_m[below] + step_m;
        if (height_m[node] < least_m) {
            ground.laid_m[node] += least_m - height_m[node];
            height_m[node] = least_m;
        }
        level_m[node] = std::max(height_m[node], level_m[below]);
    });
}

} // namespace craton
