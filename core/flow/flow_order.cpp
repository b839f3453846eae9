#include "core/flow/flow_order.h"

namespace craton {

std::span<const FlowStep> traceBasins(const CellGraph& graph, std::span<const Node> receivers,
                                      Node begin, Node end, std::vector<FlowStep>& room) {
    std::int32_t count = 0;
    const auto make_room = [&](std::size_t more) {
        if (room.size() < count + more) {
            room.resize((count + more) * 3 / 2);
        }
    };
    for (Node root = begin; root < end; ++root) {
        if (receivers[root] != root) {
            continue;
        }
        make_room(1);
        room[count] = {root, count, -1};
        for (std::int32_t at = count++; at < count; ++at) {
            checkCancelledAt(at + 1);
            const Node node = room[at].node;
            make_room(graph.around(node).size());
            for (std::int32_t link = graph.first[node]; link < graph.first[node + 1]; ++link) {
                // Every neighbour is written and only donors are kept, which needs no branch.
                const Node next = graph.neighbours[link];
                room[count] = {next, at, link};
                count += static_cast<std::int32_t>(receivers[next] == node);
            }
        }
    }
    return {room.data(), static_cast<std::size_t>(count)};
}

FlowOrder::FlowOrder(const CellGraph& graph, std::span<const Node> receivers)
    : receivers_(receivers.begin(), receivers.end()) {
    nodes_.reserve(graph.size());
    std::vector<FlowStep> room;
    for (Node begin = 0; begin < graph.size(); begin += kNodesInBlock) {
        checkCancelled();
        const Node end = std::min(graph.size(), begin + kNodesInBlock);
        for (const FlowStep& step : traceBasins(graph, receivers, begin, end, room)) {
            if (!isRoot(step.node)) {
                nodes_.push_back(step.node);
            }
        }
    }
}

std::vector<float> FlowOrder::accumulated(std::vector<float> values) const {
    downstream([&](Node node, Node below) { values[below] += values[node]; });
    return values;
}

std::vector<float> FlowOrder::brimful(std::vector<float> height_m) const {
    upstream(
        [&](Node node, Node below) { height_m[node] = std::max(height_m[node], height_m[below]); });
    return height_m;
}

} // namespace craton
