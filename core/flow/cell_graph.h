#pragma once

#include <cstdint>
#include <vector>

namespace craton {

/// Cells and their neighbours, with no knowledge of the globe that they may lie on.
struct CellGraph {
    /// Node k's neighbours are `neighbours[first[k]]` up to `neighbours[first[k + 1]]`.
    std::vector<std::int32_t> first;
    std::vector<std::int32_t> neighbours;
};

} // namespace craton
