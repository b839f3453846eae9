#include "core/flow/cell_graph.h"

namespace craton {

void smooth(const CellGraph& graph, int passes, std::vector<float>& values,
            std::vector<float>& spare) {
    spare.resize(values.size());
    for (int pass = 0; pass < passes; ++pass) {
        forEachNode(graph, [&](Node node) { spare[node] = meanAround(graph, values, node); });
        values.swap(spare);
    }
}

} // namespace craton
