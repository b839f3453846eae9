#include "core/erosion/shore.h"

namespace craton {
namespace {

/// The share of a shelf valley's depth that is still open.
constexpr float kShelfValleyShare = 0.25F;
/// Waves shape the ground between these heights above and below the sea.
constexpr float kWaveReachM = 25;
constexpr int kDriftPasses = 3;

} // namespace

void buryShelfValleys(const CellGraph& graph, std::span<const float> relief_m, Landscape& ground) {
    std::vector<float>& height_m = ground.height_m;
    forEachNode(graph, [&](Node node) {
        if (ground.land[node] == 0 && ground.outlet[node] == 0) {
            height_m[node] = mix(relief_m[node], height_m[node], kShelfValleyShare);
        }
    });
}

void smoothBeaches(const CellGraph& graph, Landscape& ground) {
    std::vector<float>& height_m = ground.height_m;
    std::vector<float> beach_m = tabulate<float>(
        graph, [&](Node node) { return std::clamp(height_m[node], -kWaveReachM, kWaveReachM); });
    std::vector<float> spare;
    smooth(graph, kDriftPasses, beach_m, spare);
    forEachNode(graph, [&](Node node) {
        const bool on_shore = std::ranges::any_of(graph.around(node), [&](Node next) {
            return (height_m[next] > 0) != (height_m[node] > 0);
        });
        const double loose = smoothstep(3 * kWaveReachM, kWaveReachM, std::abs(height_m[node]));
        const auto share = static_cast<float>((1 - ground.rocky[node]) * loose);
        spare[node] = on_shore && ground.outlet[node] == 0
                          ? mix(height_m[node], beach_m[node], share)
                          : height_m[node];
    });
    height_m.swap(spare);
}

} // namespace craton
