#include "core/erosion/hollows.h"

#include "core/flow/depressions.h"
#include "core/model/stored.h"

namespace craton {
namespace {

/// Smaller or shallower desert basins fill with sediment.
constexpr double kSmallestClosedKm2 = 60'000;
constexpr double kSmallestInnerBasinKm2 = 400'000;
constexpr float kShallowestClosedM = 40;
/// A basin must stay closed in ages with this many times today's runoff.
constexpr double kWetAge = 2;

/// A shallower lake has turned to marsh since the ice left.
constexpr float kShallowestLakeM = 10;
/// Nor can a map of the world show one that is smaller.
constexpr double kSmallestLakeKm2 = 250;

/// The drainage of a wet age. Its roots are the outlets, and the pits that still do not overflow.
FlowOrder wetAgeRivers(const CellGraph& graph, std::span<const float> runoff_mm,
                       std::span<const float> lake_loss_mm, const Landscape& ground) {
    const auto yield = tabulate<float>(
        graph, [&](Node node) { return kWetAge * runoff_mm[node] * graph.area_km2[node]; });
    const auto loss = tabulate<float>(graph, [&](Node node) {
        return std::max(0.0F, yield[node] + lake_loss_mm[node] * graph.area_km2[node]);
    });
    const WaterBudget budget{yield, loss};
    FlowRouter router(graph);
    router.route(ground.height_m, ground.outlet, &budget);
    return {graph, router.receivers()};
}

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
    const FlowOrder wet_age = wetAgeRivers(graph, runoff_mm, lake_loss_mm, ground);
    const std::vector<float> basin_km2 = wet_age.accumulated(graph.area_km2);
    std::vector<Node> floors;
    for (Depression& hollow : fillToTheBrim(graph, ground.height_m, ground.outlet).depressions) {
        std::erase_if(hollow.nodes, [&](Node node) {
            return !wet_age.isRoot(node) || ground.land[node] == 0 ||
                   hollow.level_m - ground.height_m[node] < kShallowestClosedM;
        });
        if (hollow.area_km2 < kSmallestClosedKm2 || hollow.nodes.empty()) {
            continue;
        }
        // A vast depression holds several basins, each with a floor of its own.
        const Node main =
            std::ranges::max(hollow.nodes, {}, [&](Node pit) { return basin_km2[pit]; });
        std::ranges::copy_if(hollow.nodes, std::back_inserter(floors), [&](Node pit) {
            return pit == main || basin_km2[pit] >= kSmallestInnerBasinKm2;
        });
    }
    return floors;
}

std::vector<Node> stillDry(const CellGraph& graph, std::span<const float> runoff_mm,
                           std::span<const float> lake_loss_mm, const Landscape& ground,
                           double largest_lake_km2, std::vector<Node> floors) {
    const std::vector<float> flow =
        yearlyFlow(graph, fillToTheBrim(graph, ground.height_m, ground.outlet).order, runoff_mm);

    std::erase_if(floors,
                  [&](Node floor) { return flow[floor] > largest_lake_km2 * lake_loss_mm[floor]; });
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
    brimful.order.upstreamByBasin([&](Node node, Node below) {
        const float least_m = lake_bed[node] != 0 ? step_m : level_m[below] + step_m;
        if (height_m[node] < least_m) {
            ground.laid_m[node] += least_m - height_m[node];
            height_m[node] = least_m;
        }
        level_m[node] = std::max(height_m[node], level_m[below]);
    });
}

} // namespace craton
