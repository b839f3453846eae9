#include "core/erosion/ice.h"

#include "core/sphere/noise.h"

namespace craton {
namespace {

constexpr double kLapseCPerM = 0.0065;
/// An ice age cools the tropics by about 5 °C, and lands near the ice sheets by far more.
constexpr double kTropicalCoolingC = 5;
constexpr double kNorthernCoolingC = 14;

/// Ice from this much ground has half the power of the largest glaciers.
constexpr float kGlacierKm2 = 400;
/// Below the snow line a glacier loses half of its ice in this distance.
constexpr float kTongueKm = 12;
/// A trough's depth, for each metre that the ground around stands above its valley, and at most.
/// Gentler valleys do not steer the ice.
constexpr float kTroughShare = 4.5;
constexpr float kDeepestTroughM = 900;
constexpr float kLowestWallsM = 22;
/// Ice is stiff, so a trough's depth changes only over about this distance.
constexpr float kTroughLengthKm = 40;
/// A trough is this wide, so it lowers a wider cell by less.
constexpr float kTroughKm = 14;
constexpr float kLongestFjordKm = 200;

/// Basins scoured under an ice sheet, from the size of the Great Lakes down.
constexpr double kScourM = 90;
constexpr double kWidestScourKm = 500;
/// Most of the bed is left as it is: only noise above this digs.
constexpr double kScourThreshold = 0.5;

std::vector<float> troughDepths(const CellGraph& graph, const FlowOrder& order,
                                const Landscape& ground, std::span<const float> cover,
                                float cell_km) {
    const float melting = kTongueKm / (kTongueKm + cell_km);
    const float memory = kTroughLengthKm / (kTroughLengthKm + cell_km);
    std::vector<float> ice_km2(graph.size());
    // Until a node is reached, this holds the deepest trough that leads into it.
    std::vector<float> depth_m(graph.size());
    order.downstreamByBasin([&](Node node, Node below) {
        const float kept = mix(melting, 1.0F, cover[node]);
        const float ice = ice_km2[node] * kept + cover[node] * graph.area_km2[node];
        if (ice < 1) {
            depth_m[node] = 0;
            return;
        }
        const float walls_m = meanAround(graph, ground.height_m, node) - ground.height_m[node];
        const float own_m =
            std::clamp(kTroughShare * (walls_m - kLowestWallsM), 0.0F, kDeepestTroughM) * ice /
            (ice + kGlacierKm2) * std::min(1.0F, kTroughKm / cell_km);
        depth_m[node] = mix(own_m, depth_m[node], memory) * kept;
        ice_km2[below] += ice;
        depth_m[below] = std::max(depth_m[below], depth_m[node]);
    });
    return depth_m;
}

} // namespace

double iceCover(double summer_c, double height_m) {
    const double cooling_c =
        mix(kTropicalCoolingC, kNorthernCoolingC, smoothstep(27, 19, summer_c));
    return smoothstep(4, -1, summer_c - cooling_c - kLapseCPerM * std::max(0.0, height_m));
}

std::vector<float> glacialDigging(Key key, const CellGraph& graph, const FlowOrder& order,
                                  const Landscape& ground, std::span<const float> summer_c,
                                  double radius_km, double cell_km) {
    const auto cover = tabulate<float>(
        graph, [&](Node node) { return iceCover(summer_c[node], ground.height_m[node]); });
    std::vector<float> depth_m =
        troughDepths(graph, order, ground, cover, static_cast<float>(cell_km));

    const Noise basins(key, kWidestScourKm / radius_km, 2 * cell_km / radius_km, 0.8);
    forEachNode(graph, [&](Node node) {
        if (ground.outlet[node] != 0) {
            depth_m[node] = 0;
        } else if (cover[node] > 0 && ground.land[node] != 0) {
            const double softness = std::max(0.0, basins(graph.point(node)) - kScourThreshold);
            depth_m[node] += static_cast<float>(kScourM * cover[node] * softness);
        }
    });
    return depth_m;
}

void dig(const FlowOrder& order, std::span<const float> depth_m, double cell_km,
         Landscape& ground) {
    std::vector<float>& height_m = ground.height_m;
    std::vector<float> inland_km(height_m.size());
    order.upstreamByBasin([&](Node node, Node below) {
        inland_km[node] = inland_km[below] + static_cast<float>(cell_km);
        const bool sea_follows = height_m[below] <= 0 && inland_km[node] < kLongestFjordKm;
        const float floor_m = sea_follows ? -kDeepestTroughM : std::min(height_m[node], kShoreM);
        height_m[node] = std::max(height_m[node] - depth_m[node], floor_m);
    });
}

} // namespace craton
