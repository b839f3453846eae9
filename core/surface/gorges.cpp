#include "core/surface/gorges.h"

#include "core/flow/depressions.h"
#include "core/model/stored.h"

namespace craton {
namespace {

/// Even a plain hides a channel this deep. Rough ground hides one as deep as its hills are high.
constexpr float kChannelM = 20;
constexpr float kHiddenRelief = 1.5F;
/// What is left of a lake must be this deep and this many cells wide, or it is an error of survey.
constexpr float kShallowestHollowM = 25;
constexpr int kFewestLakeCells = 4;
/// A wider depression is a sedimentary basin, like the Congo's, with a gorge to drain it.
constexpr double kLargestLakeKm2 = 300'000;
constexpr double kSmallestDesertBasinKm2 = 15'000;

/// The range of heights within two cells.
float reliefAround(const CellGraph& graph, std::span<const float> height_m, Node node) {
    float highest_m = height_m[node];
    for (const Node next : graph.around(node)) {
        for (const Node beyond : graph.around(next)) {
            highest_m = std::max(highest_m, height_m[beyond]);
        }
    }
    return highest_m - height_m[node];
}

/// The level to which a depression drains.
float drainedLevel(const CellGraph& graph, std::span<const float> height_m,
                   const Depression& hollow) {
    const float level_m =
        std::max(0.0F, hollow.level_m - kChannelM -
                           kHiddenRelief * reliefAround(graph, height_m, hollow.sill));
    const auto deep_cells = std::ranges::count_if(
        hollow.nodes, [&](Node node) { return height_m[node] < level_m - kShallowestHollowM; });
    return deep_cells >= kFewestLakeCells && hollow.area_km2 < kLargestLakeKm2
               ? level_m
               : height_m[hollow.deepest];
}

} // namespace

void openGorges(const CellGraph& graph, Watershed& ground) {
    std::vector<float>& bed_m = ground.bed_m;
    const Brimful brimful = fillToTheBrim(graph, bed_m, ground.outlet);
    const std::vector<float> flow = yearlyFlow(graph, brimful.order, ground.runoff_mm);

    // The water's surface, first within each depression and then along the way out.
    std::vector<float> surface_m = bed_m;
    for (const Depression& hollow : brimful.depressions) {
        const bool desert =
            hollow.area_km2 >= kSmallestDesertBasinKm2 &&
            yearlyVolume(graph, hollow, ground.lake_loss_mm) > 2 * flow[hollow.sill];
        const float level_m = desert ? hollow.level_m : drainedLevel(graph, bed_m, hollow);
        for (const Node node : hollow.nodes) {
            surface_m[node] = std::max(surface_m[node], level_m);
        }
    }
    const auto fall_m = static_cast<float>(kHeightQuantum.step / 8);
    brimful.order.downstream([&](Node node, Node below) {
        bed_m[node] = std::min(bed_m[node], surface_m[node]);
        surface_m[below] = std::min(surface_m[below], std::max(surface_m[node], 1.0F) - fall_m);
    });
}

} // namespace craton
