#pragma once

// Vector kernels over a node and its neighbours. Each works on one block of `forEachBlock`, and
// its arrays are by node. All take neighbours in rising order and use only exact operations, so
// every instruction set gives the same bytes.

#include "core/flow/cell_graph.h"

namespace craton {

/// `meanAround`, but for the order of the sum.
void takeMeans(const CellGraph& graph, Node begin, Node end, const float* values, float* means);

/// Each node's steepest way down, and that link's `per_km`. Outlets and pits get themselves.
void descend(const CellGraph& graph, Node begin, Node end, const float* height_m,
             const Flag* outlets, Node* receivers, float* per_km);

/// Lists the nodes of any range that are their own receivers, and returns how many there are. It
/// may write as many as the range has nodes.
std::int32_t listRoots(Node begin, Node end, const Node* receivers, Node* roots);

/// Chains together the nodes that drain into each node of the block, ending in `kNoNode`.
void chainDonors(const CellGraph& graph, Node begin, Node end, const Node* receivers,
                 Node* first_donor, Node* next_donor);

} // namespace craton
