#pragma once

#include "core/flow/cell_graph.h"

namespace craton {

/// Some river basins, listed so that each node comes after its receiver.
struct BasinList {
    std::span<const Node> nodes;
    /// The place in the list of each node's receiver. A root names itself.
    std::span<const std::int32_t> down;
    /// The list starts with its roots.
    std::int32_t roots = 0;
};

/// Lists river basins on the workers, without allocating. Basins do not touch each other's nodes,
/// so a worker has what it is given to itself. A batch is the basins whose roots lie in one range
/// of nodes; the ranges do not depend on the number of workers.
class BasinTracer {
public:
    /// A list may be read this far past its end, for the sake of whole vectors.
    static constexpr int kOverrun = 16;
    /// A list's nodes are scattered. Asking for their values this many places early hides the wait.
    static constexpr int kLookAhead = 64;

    explicit BasinTracer(const CellGraph& graph);

    int workers() const { return static_cast<int>(rooms_.size()); }
    int batches() const { return static_cast<int>(queue_.size()); }

    /// Calls `body(worker, batch, list)` for every batch. Roots that drain nothing are left out.
    template <typename Body>
    void forEachBatch(std::span<const Node> receivers, const Body& body) {
        prepare(receivers);
        shareOut(workers(), batches(), [&](int worker, int turn) {
            body(worker, queue_[turn], trace(receivers, worker, queue_[turn]));
        });
    }

private:
    struct ListRoom {
        Room<Node> nodes;
        Room<std::int32_t> down;
    };

    void prepare(std::span<const Node> receivers);
    BasinList trace(std::span<const Node> receivers, int worker, int batch);

    const CellGraph& graph_;
    Node nodes_in_range_;
    Room<Node> first_donor_;
    Room<Node> next_donor_;
    std::vector<ListRoom> rooms_;
    /// The batches in the order in which they start, and the size that each had last time.
    std::vector<int> queue_;
    std::vector<std::int32_t> sizes_;
};

} // namespace craton
