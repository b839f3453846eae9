#include "core/flow/flow_order.h"

#include "core/flow/basin_tracer.h"

namespace craton {

FlowOrder::FlowOrder(const CellGraph& graph, std::span<const Node> receivers)
    : receivers_(tabulate<Node>(graph, [&](Node node) { return receivers[node]; })) {
    BasinTracer basins(graph);
    batches_.resize(basins.batches());
    basins.forEachBatch(receivers, [&](int /*worker*/, int batch, const BasinList& list) {
        Batch& steps = batches_[batch];
        steps.resize(list.nodes.size() - list.roots);
        for (std::size_t k = list.roots; k < list.nodes.size(); ++k) {
            steps[k - list.roots] = {list.nodes[k], list.nodes[list.down[k]]};
        }
    });
}

std::vector<float> FlowOrder::accumulated(std::vector<float> values) const {
    downstreamByBasin([&](Node node, Node below) { values[below] += values[node]; });
    return values;
}

std::vector<float> FlowOrder::brimful(std::vector<float> height_m) const {
    upstreamByBasin(
        [&](Node node, Node below) { height_m[node] = std::max(height_m[node], height_m[below]); });
    return height_m;
}

} // namespace craton
