#pragma once

#include "core/flow/cell_graph.h"

namespace craton {

/// Every node, each after its receiver.
class FlowOrder {
public:
    FlowOrder(const CellGraph& graph, std::span<const Node> receivers);

    Node receiver(Node node) const { return receivers_[node]; }
    bool isRoot(Node node) const { return receivers_[node] == node; }

    /// Calls `body(node, receiver)` for all but the roots, from the mouths up.
    template <typename Body>
    void upstream(const Body& body) const {
        for (const Batch& batch : batches_) {
            goUp(batch, body);
        }
    }
    /// The same from the sources down.
    template <typename Body>
    void downstream(const Body& body) const {
        for (const Batch& batch : batches_) {
            goDown(batch, body);
        }
    }

    /// The same again with the basins shared among the workers, so `body` may write only to what
    /// belongs to its own basin.
    template <typename Body>
    void upstreamByBasin(const Body& body) const {
        forEachBatch([&](const Batch& batch) { goUp(batch, body); });
    }
    template <typename Body>
    void downstreamByBasin(const Body& body) const {
        forEachBatch([&](const Batch& batch) { goDown(batch, body); });
    }

    /// Adds to each node's value those of all the nodes that drain through it.
    std::vector<float> accumulated(std::vector<float> values) const;
    /// The surface of the water if every depression were full.
    std::vector<float> brimful(std::vector<float> height_m) const;

private:
    struct Step {
        Node node;
        Node receiver;
    };
    using Batch = std::vector<Step>;

    template <typename Body>
    static void goUp(const Batch& batch, const Body& body) {
        for (std::size_t k = 0; k < batch.size(); ++k) {
            checkCancelledAt(k);
            body(batch[k].node, batch[k].receiver);
        }
    }
    template <typename Body>
    static void goDown(const Batch& batch, const Body& body) {
        for (std::size_t k = batch.size(); k-- > 0;) {
            checkCancelledAt(k);
            body(batch[k].node, batch[k].receiver);
        }
    }
    template <typename Body>
    void forEachBatch(const Body& body) const {
        shareOut(workerCount(), static_cast<int>(batches_.size()),
                 [&](int /*worker*/, int batch) { body(batches_[batch]); });
    }

    std::vector<Node> receivers_;
    std::vector<Batch> batches_;
};

} // namespace craton
