#pragma once

// A flat, square piece of ground, such as other landscape models run on.

#include "core/erosion/river_run.h"
#include "core/sphere/noise.h"

namespace craton {

/// `side` by `side` cells. Nodes are jittered, and squares are cut along either diagonal by lot.
inline CellGraph squareGraph(int side, float cell_km) {
    const Key key(1);
    CellGraph graph;
    graph.area_km2.assign(static_cast<std::size_t>(side) * side, cell_km * cell_km);
    graph.position = tabulate<Vec3f>(graph, [&](Node node) {
        const int row = node / side;
        return Vec3f(static_cast<float>(node % side + key("x")(node).uniform(-0.25, 0.25)),
                     static_cast<float>(row + key("y")(node).uniform(-0.25, 0.25)), 0);
    });
    constexpr std::array<std::array<int, 2>, 8> kRing{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    graph.first.push_back(0);
    for (Node node = 0; node < graph.size(); ++node) {
        for (const auto& [across, up] : kRing) {
            const int column = node % side + across;
            const int row = node / side + up;
            const bool rises =
                key(node + std::min(across, 0) + std::min(up, 0) * side).index(2) == 0;
            if (std::min(column, row) >= 0 && std::max(column, row) < side &&
                across * up != (rises ? -1 : 1)) {
                const Node next = row * side + column;
                graph.neighbours.push_back(next);
                graph.per_km.push_back(
                    1 / (cell_km * (graph.position[next] - graph.position[node]).norm()));
            }
        }
        graph.first.push_back(static_cast<std::int32_t>(graph.neighbours.size()));
    }
    graph.banded = bandLinks(graph);
    return graph;
}

/// Rough, rising ground that is full of depressions, with the sea along its four edges.
struct SquareIsland {
    static constexpr float kCellKm = 10;
    static constexpr float kErodibilityPerMyr = 0.5F;

    int side;
    CellGraph graph = squareGraph(side, kCellKm);
    std::vector<float> uplift_m_per_myr = hills(Key(2), 0.5, 150);
    Landscape start{.height_m = hills(Key(3), 0.7, 1500),
                    .outlet = tabulate<Flag>(graph, [&](Node node) { return inland(node) == 0; }),
                    .land = tabulate<Flag>(graph, [&](Node node) { return inland(node) > 0; }),
                    .lift_m_per_myr = even(0),
                    .erodibility_per_myr = even(kErodibilityPerMyr),
                    .watered_km2 = graph.area_km2,
                    .grade_m_per_km = even(0.1F),
                    .creep_per_myr = even(0.3F),
                    .rocky = even(0.5F),
                    .eroded_m = even(0),
                    .laid_m = even(0)};

    /// The whole loop, on `ground`, which starts as a copy of `start`. Returns the km³ delivered.
    double erode(Landscape& ground, int steps, const Hardware& hardware = {},
                 const std::function<void()>& review = {},
                 const ProgressReport& report = {}) const {
        RockUplift uplift(graph, ground, ground.height_m, uplift_m_per_myr, even(1), steps, 0);
        uplift.crust().own_m_per_myr = uplift_m_per_myr;
        return runRivers({graph, ground, uplift, 0.35, steps, review, report}, hardware);
    }

    std::vector<float> even(float value) const { return std::vector<float>(graph.size(), value); }
    /// From 0 on the edges to 1 in the middle.
    double inland(Node node) const {
        const auto hump = [&](int k) { return 4.0 * k * (side - 1 - k) / square(side - 1.0); };
        return hump(node % side) * hump(node / side);
    }
    std::vector<float> hills(Key key, double roughness, double height) const {
        const Noise noise(key, 0.25, 2.0 / side, roughness);
        return tabulate<float>(graph, [&](Node node) {
            const Vec3 point = graph.position[node].cast<double>() / side + Vec3::UnitZ();
            return height * inland(node) * std::max(0.1, 1 + 0.15 * noise(point));
        });
    }
};

} // namespace craton
