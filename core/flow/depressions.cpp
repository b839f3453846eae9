#include "core/flow/depressions.h"

namespace craton {

Brimful fillToTheBrim(const CellGraph& graph, std::span<const float> height_m,
                      std::span<const Flag> outlets) {
    FlowRouter router(graph);
    router.route(height_m, outlets);
    Brimful brimful{FlowOrder(graph, router.receivers()),
                    std::vector<Depression>(router.poolCount())};
    const std::vector<float> level_m =
        brimful.order.brimful(tabulate<float>(graph, [&](Node node) { return height_m[node]; }));
    brimful.order.upstreamByBasin([&](Node node, Node below) {
        if (level_m[node] <= height_m[node]) {
            return;
        }
        Depression& depression = brimful.depressions[router.poolOf(node)];
        if (depression.nodes.empty()) {
            depression = {.deepest = node, .sill = below, .level_m = level_m[node]};
        } else if (height_m[node] < height_m[depression.deepest]) {
            depression.deepest = node;
        }
        depression.nodes.push_back(node);
        depression.area_km2 += graph.area_km2[node];
    });
    std::erase_if(brimful.depressions, [](const Depression& one) { return one.nodes.empty(); });
    return brimful;
}

double yearlyVolume(const CellGraph& graph, const Depression& depression,
                    std::span<const float> depth_mm) {
    double sum = 0;
    for (const Node node : depression.nodes) {
        sum += depth_mm[node] * graph.area_km2[node];
    }
    return sum;
}

std::vector<float> yearlyFlow(const CellGraph& graph, const FlowOrder& order,
                              std::span<const float> runoff_mm) {
    return order.accumulated(
        tabulate<float>(graph, [&](Node node) { return runoff_mm[node] * graph.area_km2[node]; }));
}

} // namespace craton
