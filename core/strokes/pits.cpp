#include "core/strokes/pits.h"

#include "core/model/stored.h"

#include <queue>
#include <unordered_map>

namespace craton {

std::vector<float> filledHeights(std::span<const Fillable> cells, const Field<float>& height_m,
                                 float fall_m) {
    const Grid& grid = height_m.grid();
    std::unordered_map<Cell, int> waiting(cells.size());
    std::vector<float> filled_m(cells.size());
    for (int index = 0; index < std::ssize(cells); ++index) {
        waiting.emplace(cells[index].cell, index);
        filled_m[index] = height_m[cells[index].cell];
    }
    using Shore = std::pair<float, Cell>;
    std::priority_queue<Shore, std::vector<Shore>, std::greater<>> shore;
    for (const Fillable& fillable : cells) {
        for (const Cell next : grid.neighbours(fillable.cell)) {
            if (!waiting.contains(next)) {
                shore.emplace(height_m[next], next);
            }
        }
    }
    for (std::size_t count = 0; !shore.empty(); ++count) {
        if (count % 4096 == 0) {
            checkCancelled();
        }
        const auto [level_m, cell] = shore.top();
        shore.pop();
        for (const Cell next : grid.neighbours(cell)) {
            if (const auto found = waiting.find(next); found != waiting.end()) {
                float& next_m = filled_m[found->second];
                next_m = std::max(next_m, std::min(level_m + fall_m, cells[found->second].most_m));
                shore.emplace(next_m, next);
                waiting.erase(found);
            }
        }
    }
    return filled_m;
}

void siltUpPits(std::span<const Fillable> cells, Field<float>& height_m) {
    const std::vector<float> filled_m =
        filledHeights(cells, height_m, static_cast<float>(kHeightQuantum.step));
    for (std::size_t index = 0; index < cells.size(); ++index) {
        height_m[cells[index].cell] = filled_m[index];
    }
}

} // namespace craton
