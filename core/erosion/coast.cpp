#include "core/erosion/coast.h"

#include "core/model/stored.h"
#include "core/sphere/filters.h"

#include <queue>

namespace craton {
namespace {

/// Waves and currents take this much of any river's load, and all but this share of the rest.
constexpr double kWavesTakeKm3 = 2000;
constexpr double kDeltaShare = 0.5;
/// A delta sinks as it grows, so each km² of it takes this much on top of the water's depth.
constexpr float kDeltaRootM = 2500;
/// The Ganges' is the largest on Earth.
constexpr double kLargestDeltaKm2 = 45'000;
/// A delta grows half as fast into water this deep, and not at all past the shelf.
constexpr float kSlowingDepthM = 40;
constexpr float kDeepestDeltaM = 90;

/// The height of a delta's seaward edge.
constexpr double kDeltaM = 3;

/// Currents carry the rest about this far.
constexpr double kDriftKm = 120;
/// The share of a layer's thickness by which the sea floor rises, and of the depth that it can
/// fill.
constexpr float kFloorRise = 0.12F;
constexpr float kMostDepthFilled = 0.5F;

void buildDelta(Key key, const CellGraph& graph, Node mouth, float& load_km3, Landscape& ground) {
    using Lobe = std::pair<float, Node>;
    std::priority_queue<Lobe, std::vector<Lobe>, std::greater<>> front;
    front.emplace(0, mouth);
    const double delta_km3 = kDeltaShare * (load_km3 - kWavesTakeKm3);
    double spare_km3 = delta_km3;
    double area_km2 = 0;
    while (!front.empty() && area_km2 < kLargestDeltaKm2) {
        const auto [effort, node] = front.top();
        front.pop();
        const float depth_m = -ground.height_m[node];
        if (depth_m < 0 || depth_m > kDeepestDeltaM || ground.outlet[node] != 0) {
            continue;
        }
        const float thickness_m = kDeltaRootM + depth_m;
        const float volume_km3 = thickness_m * graph.area_km2[node] / 1000;
        if (volume_km3 > spare_km3) {
            return;
        }
        spare_km3 -= volume_km3;
        load_km3 -= volume_km3;
        area_km2 += graph.area_km2[node];
        ground.laid_m[node] += thickness_m;
        // The oldest part stands highest.
        const double age = std::min(spare_km3 / delta_km3, 1 - area_km2 / kLargestDeltaKm2);
        ground.height_m[node] =
            static_cast<float>(kDeltaM * (1 + std::max(0.0, age)) + key(node).uniform());
        for (std::int32_t link = graph.first[node]; link < graph.first[node + 1]; ++link) {
            const Node next = graph.neighbours[link];
            const float slowing = 1 - std::min(0.0F, ground.height_m[next]) / kSlowingDepthM;
            front.emplace(effort + slowing / graph.per_km[link], next);
        }
    }
}

} // namespace

std::vector<float> loadsAtMouths(const CellGraph& graph, const FlowOrder& order,
                                 const Landscape& ground, double deposition, double total_km3) {
    std::vector<float> load = tabulate<float>(graph, [&](Node node) {
        return (deposition * ground.eroded_m[node] - ground.laid_m[node]) * graph.area_km2[node];
    });
    order.downstream([&](Node node, Node below) {
        load[below] += std::max(0.0F, load[node]);
        load[node] = 0;
    });
    double sum = 0;
    for (float& share : load) {
        share = std::max(0.0F, share);
        sum += share;
    }
    const double scale = sum > 0 ? total_km3 / sum : 0;
    forEachNode(graph, [&](Node node) { load[node] = static_cast<float>(load[node] * scale); });
    return load;
}

void buildDeltas(Key key, const CellGraph& graph, std::vector<float>& load_km3, Landscape& ground) {
    for (Node mouth = 0; mouth < graph.size(); ++mouth) {
        checkCancelledAt(mouth);
        if (load_km3[mouth] > kWavesTakeKm3) {
            buildDelta(key, graph, mouth, load_km3[mouth], ground);
        }
    }
}

void spreadOverShelves(const Field<float>& load_km3, double radius_km, Field<float>& height_m,
                       Field<float>& sediment_m) {
    const Grid& grid = height_m.grid();
    const double globe_km2 = 4 * kPi * square(radius_km);
    const auto as_layer_m = [&](Cell cell) {
        return 1000 * load_km3[cell] / (grid.area(cell) * square(radius_km));
    };
    // Loads at sea drift along the shelf, and those in closed basins stay near their floors.
    Field<float> layer_m = blur(tabulate<float>(grid, [&](Cell cell) { return as_layer_m(cell); }),
                                kDriftKm / radius_km);
    forEachCell(grid, [&](Cell cell) {
        const double settles = height_m[cell] > 0 ? (load_km3[cell] > 0 ? 1 : 0)
                                                  : smoothstep(-5000, -200, height_m[cell]) + 0.05;
        layer_m[cell] = static_cast<float>(std::max(0.0F, layer_m[cell]) * settles);
    });
    double wanted_km3 = 0;
    for (const float load : load_km3.values()) {
        wanted_km3 += load;
    }
    const double laid_km3 =
        globalMean(grid, [&](Cell cell) { return layer_m[cell]; }) * globe_km2 / 1000;
    const auto scale = static_cast<float>(laid_km3 > 0 ? wanted_km3 / laid_km3 : 0);

    forEachCell(grid, [&](Cell cell) {
        const float thickness_m = layer_m[cell] * scale;
        sediment_m[cell] += thickness_m;
        if (height_m[cell] < 0) {
            const float rise_m = kFloorRise * thickness_m;
            const float room_m = -kMostDepthFilled * height_m[cell];
            height_m[cell] =
                rounded(height_m[cell] + rise_m * room_m / (rise_m + room_m), kHeightQuantum);
        }
    });
}

} // namespace craton
