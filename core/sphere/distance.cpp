#include "core/sphere/distance.h"

#include <cmath>

namespace craton {
namespace {

/// `position(source)` gives a source's point. `starts` pairs cells with the sources in them.
template <typename Position>
Nearest spread(const Grid& grid, const std::vector<std::pair<Cell, int>>& starts,
               const Position& position, double reach_rad) {
    const auto reach2 = static_cast<float>(square(2 * portable::sin(std::min(reach_rad, kPi) / 2)));
    Field<std::int32_t> source(grid, -1);
    Field<float> chord2(grid, reach2 * 1.0001F);

    // Rings of growing distance, half a cell wide, stand in for a priority queue.
    const double ring_width = grid.spacing() / 2;
    std::vector<std::vector<Cell>> rings(static_cast<std::size_t>(2.01 / ring_width) + 2);
    std::size_t current = 0;
    const auto offer = [&](Cell cell, int candidate, const Vec3& point) {
        const auto distance2 = static_cast<float>((grid.centre(cell) - point).squaredNorm());
        if (distance2 < chord2[cell]) {
            chord2[cell] = distance2;
            source[cell] = candidate;
            const auto ring = static_cast<std::size_t>(std::sqrt(distance2) / ring_width);
            rings[std::max(current, ring)].push_back(cell);
        }
    };
    for (const auto& [cell, index] : starts) {
        offer(cell, index, position(index));
    }
    for (; current < rings.size(); ++current) {
        for (std::size_t k = 0; k < rings[current].size(); ++k) {
            if (k % 65536 == 0) {
                checkCancelled();
            }
            const Cell cell = rings[current][k];
            const int index = source[cell];
            const Vec3 point = position(index);
            for (const Cell next : grid.ring(cell)) {
                if (source[next] != index) {
                    offer(next, index, point);
                }
            }
        }
        rings[current] = std::vector<Cell>();
    }
    auto distance = tabulate<float>(grid, [&](Cell cell) {
        return source[cell] < 0 ? reach_rad : 2 * portable::asin(std::sqrt(chord2[cell]) / 2);
    });
    return {std::move(source), std::move(distance)};
}

} // namespace

Nearest nearestPoint(const Grid& grid, std::span<const Vec3> sources, double reach_rad) {
    std::vector<std::pair<Cell, int>> starts;
    starts.reserve(sources.size());
    for (const Vec3& point : sources) {
        starts.emplace_back(grid.cellAt(point), static_cast<int>(starts.size()));
    }
    return spread(grid, starts, [&](int index) { return sources[index]; }, reach_rad);
}

Nearest nearestCell(const Field<Flag>& sources, double reach_rad) {
    const Grid& grid = sources.grid();
    std::vector<std::pair<Cell, int>> starts;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (sources[cell] != 0) {
            starts.emplace_back(cell, cell);
        }
    }
    return spread(grid, starts, [&](Cell cell) { return grid.centre(cell); }, reach_rad);
}

Field<float> signedDistance(const Field<Flag>& inside, double reach_rad) {
    const Grid& grid = inside.grid();
    std::vector<Vec3> outline;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (inside[cell] == 0) {
            continue;
        }
        for (const Cell next : grid.neighbours(cell)) {
            if (inside[next] == 0) {
                // Just off the shared edge on either side, so that both cells get a source.
                outline.push_back(mix(grid.centre(cell), grid.centre(next), 0.49).normalized());
                outline.push_back(mix(grid.centre(cell), grid.centre(next), 0.51).normalized());
            }
        }
    }
    const Field<float> distance = nearestPoint(grid, outline, reach_rad).distance_rad;
    return tabulate<float>(
        grid, [&](Cell cell) { return inside[cell] != 0 ? distance[cell] : -distance[cell]; });
}

} // namespace craton
