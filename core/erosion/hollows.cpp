#include "core/erosion/hollows.h"

#include "core/flow/flow_order.h"
#include "core/flow/flow_router.h"
#include "core/model/stored.h"

namespace craton {
namespace {

/// Smaller or shallower desert basins fill with sediment, or overflow in a wetter age.
constexpr double kSmallestClosedKm2 = 60'000;
constexpr float kShallowestClosedM = 50;
/// A basin must stay closed in ages with this many times today's runoff.
constexpr double kWetAge = 2;
/// A shallower lake has turned to marsh since the ice left.
constexpr float kShallowestLakeM = 8;

struct Depression {
    Node deepest = kNoNode;
    float depth_m = 0;
    double area_km2 = 0;
    double shelf_km2 = 0;
    /// In mm km² a year.
    double inflow = 0;
    double loss = 0;
};

} // namespace

std::vector<Node> closeBasins(const CellGraph& graph, std::span<const float> runoff_mm,
                              std::span<const float> lake_loss_mm, Landscape& ground) {
    std::vector<Node> floors;
    if (graph.size() > 0 && std::ranges::count(ground.outlet, 1) == 0) {
        floors.push_back(
            static_cast<Node>(std::ranges::min_element(ground.height_m) - ground.height_m.begin()));
        ground.outlet[floors.back()] = 1;
    }
    FlowRouter router(graph);
    router.route(ground.height_m, ground.outlet);
    const FlowOrder order(graph, router.receivers());
    const std::vector<float> level_m = order.brimful(ground.height_m);
    const std::vector<float> flow = order.accumulated(
        tabulate<float>(graph, [&](Node node) { return runoff_mm[node] * graph.area_km2[node]; }));

    std::vector<Depression> depressions(router.poolCount());
    order.upstream([&](Node node, Node /*below*/) {
        const float depth_m = level_m[node] - ground.height_m[node];
        if (depth_m <= 0 || level_m[node] <= 0) {
            return;
        }
        Depression& depression = depressions[router.poolOf(node)];
        if (depth_m > depression.depth_m) {
            depression.depth_m = depth_m;
            depression.deepest = node;
        }
        depression.area_km2 += graph.area_km2[node];
        depression.shelf_km2 += ground.land[node] == 0 ? graph.area_km2[node] : 0;
        depression.inflow = std::max<double>(depression.inflow, flow[node]);
        depression.loss += lake_loss_mm[node] * graph.area_km2[node];
    });
    for (const Depression& depression : depressions) {
        const bool dry = depression.area_km2 >= kSmallestClosedKm2 &&
                         depression.depth_m >= kShallowestClosedM &&
                         depression.loss > kWetAge * depression.inflow;
        if (dry || depression.shelf_km2 > 0) {
            floors.push_back(depression.deepest);
            ground.outlet[depression.deepest] = 1;
        }
    }
    return floors;
}

void siltUpHollows(const CellGraph& graph, std::span<const float> dug_m, Landscape& ground) {
    std::vector<float>& height_m = ground.height_m;
    forEachNode(graph,
                [&](Node node) { height_m[node] = rounded(height_m[node], kHeightQuantum); });
    // Rivers meet the sea at its surface.
    const auto surface_m =
        tabulate<float>(graph, [&](Node node) { return std::max(0.0F, height_m[node]); });
    FlowRouter router(graph);
    router.route(surface_m, ground.outlet);
    const FlowOrder order(graph, router.receivers());
    std::vector<float> level_m = order.brimful(surface_m);

    std::vector<Flag> is_lake(router.poolCount());
    if (!dug_m.empty()) {
        order.upstream([&](Node node, Node /*below*/) {
            if (std::min(level_m[node] - surface_m[node], dug_m[node]) >= kShallowestLakeM) {
                is_lake[router.poolOf(node)] = 1;
            }
        });
    }
    const auto step_m = static_cast<float>(kHeightQuantum.step);
    order.upstream([&](Node node, Node below) {
        const bool lake_bed = level_m[node] > surface_m[node] && is_lake[router.poolOf(node)] != 0;
        const float least_m = lake_bed ? step_m : level_m[below] + step_m;
        if (height_m[node] < least_m) {
            ground.laid_m[node] += least_m - height_m[node];
            height_m[node] = least_m;
        }
        level_m[node] = std::max(height_m[node], level_m[below]);
    });
}

} // namespace craton
