#include "core/erosion/ice.h"

#include "core/sphere/noise.h"

namespace craton {
namespace {

constexpr double kLapseCPerM = 0.0065;
/// An ice age cools the tropics by about 5 °C, and lands near the ice sheets by far more.
constexpr double kTropicalCoolingC = 5;
constexpr double kNorthernCoolingC = 14;

/// Ice from this much ground has half the power of the largest glaciers.
constexpr double kGlacierKm2 = 500;
/// Bare ground melts the ice from this many times its own area.
constexpr float kMelting = 6;
/// A trough's depth, for each metre that the walls stand above the valley, and at most.
constexpr double kTroughShare = 1.3;
constexpr double kDeepestTroughM = 900;
/// A trough is this wide, so it lowers a wider cell by less.
constexpr double kTroughKm = 14;

/// Basins scoured under an ice sheet, from the size of the Great Lakes down.
constexpr double kScourM = 70;
constexpr double kWidestScourKm = 500;
/// Most of the bed is left as it is: only noise above this digs.
constexpr double kScourThreshold = 0.55;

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
    std::vector<float> ice_km2(graph.size());
    order.downstream([&](Node node, Node below) {
        const float balance = cover[node] > 0 ? cover[node] : -kMelting;
        ice_km2[node] = std::max(0.0F, ice_km2[node] + balance * graph.area_km2[node]);
        ice_km2[below] += ice_km2[node];
    });

    const Noise basins(key, kWidestScourKm / radius_km, 2 * cell_km / radius_km, 0.85);
    return tabulate<float>(graph, [&](Node node) {
        if (ice_km2[node] <= 0 || ground.outlet[node] != 0) {
            return 0.0;
        }
        const double walls_m =
            std::max(0.0F, meanAround(graph, ground.height_m, node) - ground.height_m[node]);
        const double power = ice_km2[node] / (ice_km2[node] + kGlacierKm2);
        const double trough_m = std::min(kDeepestTroughM, 2 * kTroughShare * walls_m) * power *
                                std::min(1.0, kTroughKm / cell_km);
        const double scour_m =
            kScourM * cover[node] * std::max(0.0, basins(graph.point(node)) - kScourThreshold);
        return trough_m + scour_m;
    });
}

void dig(const FlowOrder& order, std::span<const float> depth_m, Landscape& ground) {
    std::vector<float>& height_m = ground.height_m;
    order.upstream([&](Node node, Node below) {
        const float dug_m = height_m[node] - depth_m[node];
        height_m[node] =
            height_m[below] <= 0 ? dug_m : std::max(dug_m, std::min(height_m[node], kShoreM));
    });
}

} // namespace craton
