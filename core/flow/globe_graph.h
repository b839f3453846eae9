#pragma once

#include "core/flow/cell_graph.h"

namespace craton {

/// Part of the globe as a graph.
struct GlobeGraph : CellGraph {
    std::vector<Cell> cell;
    /// `kNoNode` for the cells that were left out.
    Field<Node> node;

    /// The nodes' values in a field of the same grid.
    template <typename T>
    std::vector<T> gather(const Field<T>& field) const {
        return tabulate<T>(*this, [&](Node at) { return field[cell[at]]; });
    }
    /// The same for a field of any grid.
    std::vector<float> sample(const Field<float>& field) const;
    template <typename T>
    void scatter(const std::vector<T>& values, Field<T>& field) const {
        forEachNode(*this, [&](Node at) { field[cell[at]] = values[at]; });
    }
};

/// The flagged cells, and a fringe of those that touch them. Each node stands at a random place in
/// its cell, and each square of four is cut along its Delaunay diagonal, so that flow favours no
/// direction. A cell's place and links depend only on the seed and the grid.
GlobeGraph globeGraph(std::uint64_t seed, const Field<Flag>& inner, double radius_km);

} // namespace craton
