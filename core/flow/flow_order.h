#pragma once

#include "core/flow/cell_graph.h"

namespace craton {

/// One node of a river basin, in a list that runs upstream.
struct FlowStep {
    Node node;
    /// The place in the list of the node's receiver, which comes earlier. A root names itself.
    std::int32_t down;
    /// The graph's link from the receiver to the node. A root has none.
    std::int32_t link;
};

/// Lists the basins whose roots are the nodes from `begin` up to `end`, breadth first. Basins do
/// not touch each other's nodes, so threads may work on different ranges. `room` only ever grows.
std::span<const FlowStep> traceBasins(const CellGraph& graph, std::span<const Node> receivers,
                                      Node begin, Node end, std::vector<FlowStep>& room);

/// Every node, each after its receiver.
class FlowOrder {
public:
    FlowOrder(const CellGraph& graph, std::span<const Node> receivers);

    Node receiver(Node node) const { return receivers_[node]; }
    bool isRoot(Node node) const { return receivers_[node] == node; }

    /// Calls `body(node, receiver)` for all but the roots, from the mouths up.
    template <typename Body>
    void upstream(const Body& body) const {
        for (std::size_t k = 0; k < nodes_.size(); ++k) {
            checkCancelledAt(k);
            body(nodes_[k], receivers_[nodes_[k]]);
        }
    }
    /// The same from the sources down.
    template <typename Body>
    void downstream(const Body& body) const {
        for (std::size_t k = nodes_.size(); k-- > 0;) {
            checkCancelledAt(k);
            body(nodes_[k], receivers_[nodes_[k]]);
        }
    }

    /// Adds to each node's value those of all the nodes that drain through it.
    std::vector<float> accumulated(std::vector<float> values) const;
    /// The surface of the water if every depression were full.
    std::vector<float> brimful(std::vector<float> height_m) const;

private:
    std::vector<Node> receivers_;
    std::vector<Node> nodes_;
};

} // namespace craton
