#include "core/erosion/coast.h"
#include "core/erosion/hollows.h"
#include "core/erosion/ice.h"
#include "core/erosion/level.h"
#include "core/erosion/shore.h"
#include "core/flow/flow_router.h"
#include "core/flow/open_sea.h"

#include <numeric>
#include <utility>

namespace craton {
namespace {

/// A sinking basin's floor is ahead of its sediment by this much time.
constexpr float kUnfilledSinkingMyr = 0.5F;
constexpr float kValleyWidening = 0.4F;

/// The worn ground on the whole globe. The floor of the lowstand's sea is as the relief made it.
Field<float> heightsOf(const Level& level) {
    Field<float> height_m = level.relief.height_m;
    forEachNode(level.graph, [&](Node node) {
        if (level.ground.outlet[node] == 0 || level.ground.height_m[node] > kLowstandM) {
            height_m[level.graph.cell[node]] = level.ground.height_m[node];
        }
    });
    forEachCell(height_m.grid(),
                [&](Cell cell) { height_m[cell] = rounded(height_m[cell], kHeightQuantum); });
    return height_m;
}

/// Makes today's sea the outlet, and silts up the land's hollows but for the lakes that `dug_m`
/// explains. Returns the km³ that this takes.
double drainToTodaysSea(std::span<const float> dug_m, Level& level, Field<float>& height_m) {
    const GlobeGraph& graph = level.graph;
    Landscape& ground = level.ground;
    const std::vector<Flag> deep = ground.outlet;
    height_m = heightsOf(level);
    ground.outlet = graph.gather(openSea(height_m, level.radius_km));
    forEachNode(graph, [&](Node node) { ground.outlet[node] |= deep[node]; });
    const double before_km3 = volumeKm3(graph, ground.laid_m);
    siltUpHollows(graph, dug_m, ground);
    ground.outlet = deep;
    height_m = heightsOf(level);
    return volumeKm3(graph, ground.laid_m) - before_km3;
}

FlowOrder todaysRivers(const Level& level) {
    const Landscape& ground = level.ground;
    FlowRouter router(level.graph);
    router.route(ground.height_m, tabulate<Flag>(level.graph, [&](Node node) {
                     return ground.outlet[node] != 0 || ground.height_m[node] <= 0;
                 }));
    return {level.graph, router.receivers()};
}

/// The run's heights are those of the stream beds, but a map wants each cell's mean. This moves
/// them part of the way, and keeps every stream running downhill.
void widenValleys(const CellGraph& graph, const FlowOrder& order, Landscape& ground) {
    std::vector<float> height_m = tabulate<float>(graph, [&](Node node) {
        const float bed_m = ground.height_m[node];
        const float mean_m = mix(bed_m, meanAround(graph, ground.height_m, node), kValleyWidening);
        return ground.outlet[node] != 0 || bed_m <= kShoreM ? bed_m : std::max(mean_m, kShoreM);
    });
    order.downstreamByBasin([&](Node node, Node below) {
        const float fall_m = (ground.height_m[node] - ground.height_m[below]) / 2;
        const float highest_m = std::max(height_m[node] - fall_m, ground.height_m[below]);
        height_m[below] = std::min(height_m[below], highest_m);
    });
    ground.height_m = std::move(height_m);
}

/// Lets ice and subsidence hollow the ground, and returns by how much.
std::vector<float> digLakesAndFjords(const FlowOrder& order, Level& level) {
    const GlobeGraph& graph = level.graph;
    Landscape& ground = level.ground;

    std::vector<float> dug_m = glacialDigging(level.key("ice"), graph, order, ground,
                                              graph.sample(level.climate.summer_sea_level_c),
                                              level.radius_km, level.cellKm());
    dig(order, dug_m, level.cellKm(), ground);
    forEachNode(graph, [&](Node node) {
        const float sinking = -level.relief.uplift_m_per_myr[graph.cell[node]];
        const float room_m = ground.height_m[node] - kShoreM;
        if (sinking > 0 && room_m > 0) {
            // The floor nears sea level and never reaches it, or the lake would count as sea.
            const float sunk_m = sinking * kUnfilledSinkingMyr;
            const float by_m = sunk_m * room_m / (sunk_m + room_m);
            ground.height_m[node] -= by_m;
            dug_m[node] += by_m;
        }
    });
    return dug_m;
}

/// `load_km3` is what has passed the mouths and the deltas.
void mapSediment(std::vector<float>& load_km3, const Level& level, Erosion& erosion) {
    const GlobeGraph& graph = level.graph;
    erosion.sediment_m = Field<float>(erosion.height_m.grid());
    graph.scatter(level.ground.laid_m, erosion.sediment_m);

    Field<float> by_cell_km3(erosion.height_m.grid());
    for (const Node floor : level.floors) {
        by_cell_km3[graph.cell[floor]] += std::exchange(load_km3[floor], 0.0F);
    }
    if (!level.floors.empty()) {
        spreadOverBasins(by_cell_km3, level.radius_km, erosion.height_m, erosion.sediment_m);
    }
    graph.scatter(load_km3, by_cell_km3);
    spreadOverShelves(by_cell_km3, level.radius_km, erosion.height_m, erosion.sediment_m);
}

} // namespace

void finishLevel(double delivered_km3, Level& level, Erosion& erosion) {
    const GlobeGraph& graph = level.graph;
    Landscape& ground = level.ground;
    SedimentLedger& ledger = erosion.ledger;
    ledger.eroded_km3 = volumeKm3(graph, ground.eroded_m);
    ledger.floodplains_km3 = volumeKm3(graph, ground.laid_m);

    buryShelfValleys(graph, graph.gather(level.relief.height_m), ground);
    const FlowOrder order = todaysRivers(level);
    widenValleys(graph, order, ground);
    std::vector<float> load_km3 = loadsAtMouths(graph, order, ground, level.deposition);
    buildDeltas(level.key("deltas"), graph, load_km3, ground);
    ledger.deltas_km3 = volumeKm3(graph, ground.laid_m) - ledger.floodplains_km3;
    ledger.shelves_km3 = delivered_km3 - ledger.deltas_km3;

    smoothBeaches(graph, ground);
    ledger.hollows_km3 = drainToTodaysSea({}, level, erosion.height_m);
    const std::vector<float> dug_m = digLakesAndFjords(todaysRivers(level), level);
    ledger.hollows_km3 += drainToTodaysSea(dug_m, level, erosion.height_m);

    // Captures have moved some rock between basins. Only the sea floor takes up the difference, so
    // that no delta depends on a distant river.
    const double left_km3 = std::accumulate(load_km3.begin(), load_km3.end(), 0.0);
    const double scale = left_km3 > 0 ? std::max(0.0, ledger.shelves_km3) / left_km3 : 0;
    forEachNode(graph, [&](Node node) { load_km3[node] *= static_cast<float>(scale); });
    mapSediment(load_km3, level, erosion);
}

} // namespace craton
