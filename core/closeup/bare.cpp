#include "core/closeup/bare.h"

#include "core/erosion/ice.h"
#include "core/flow/flow_order.h"
#include "core/flow/flow_router.h"

#include <ranges>

namespace craton::closeup {
namespace {

constexpr int kCoarsestSide = 20;
/// Erosion starts on cells at least this share as wide as the underlay's.
constexpr double kFirstCellShare = 0.25;
/// How low the sea stands off a rocky coast while its coves are cut.
constexpr double kLowSeaM = 90;
/// The depth of silt under a river, as a share of the relief: on any plain, and in a great valley.
constexpr double kPlainSiltShare = 0.12;
constexpr double kValleySiltShare = 0.2;
/// The slope of the smallest fans, as a share of the relief for each of the underlay's cells.
constexpr float kFanShare = 0.15F;
constexpr float kValleyWidening = 0.3F;

/// The height to which rivers cut at a fixed node. In the ice ages the sea stood lower, and valleys
/// were deeper than their floors are today.
float baseLevelM(const Setting& setting, const Terrain& terrain, Node node, const PlaneKm& at) {
    const float surface_m = terrain.surfaceM(node);
    if (terrain.isDry(node) && terrain.pin[node] == Pin::None) {
        return surface_m;
    }
    const Stencil broad = setting.broad.stencil(at);
    const double relief_m = FlatLattice::weighed(setting.relief_m, broad);
    const double ice =
        iceCover(FlatLattice::weighed(setting.summer_c, broad), surface_m + relief_m);
    if (terrain.water[node] == kSea) {
        const double rocky = FlatLattice::weighed(setting.rocky, broad);
        return static_cast<float>(
            -(rocky * std::min(kLowSeaM, 2.5 * relief_m) + 0.3 * ice * relief_m) *
            setting.freedomAt(at));
    }
    // A small river's floor is narrow, and so is its silt thin. A lake counts as a small one.
    const double flow_m3s = terrain.isDry(node) ? terrain.least_m3s[node] : 20;
    const double fill_m = kPlainSiltShare * std::min(relief_m, 60.0) * flow_m3s / (flow_m3s + 15) +
                          relief_m * (kValleySiltShare + 0.1 * ice) * flow_m3s / (flow_m3s + 200);
    return std::max(static_cast<float>(surface_m - fill_m), std::min(surface_m, kShoreM));
}

/// Where the underlay's river falls in a step, side valleys have cut below it. It comes down to
/// them, or it would run along a dike.
void sinkTrunks(std::span<const float> worn_m, Terrain& terrain) {
    constexpr int kBesideCells = 2;
    const FlatLattice& lattice = terrain.lattice;
    std::vector<Node> pinned = pinnedFromLowest(terrain);
    std::erase_if(pinned, [&](Node node) { return terrain.next[node] == node; });
    std::vector<float> level_m = terrain.height_m;
    for (const Node node : std::views::reverse(pinned)) {
        const PlaneKm reach = PlaneKm::Constant(kBesideCells * lattice.cellKm());
        const FlatLattice near =
            lattice.part({lattice.centre(node) - reach, lattice.centre(node) + reach});
        float lowest_m = worn_m[node];
        for (Node beside = 0; beside < near.size(); ++beside) {
            const Node in_whole = near.inWhole(beside);
            lowest_m = terrain.isFixed(in_whole) ? lowest_m : std::min(lowest_m, worn_m[in_whole]);
        }
        level_m[node] = std::min(level_m[node], terrain.height_m[node] - (worn_m[node] - lowest_m));
        float& below_m = level_m[terrain.next[node]];
        below_m = std::min(below_m, level_m[node]);
    }
    for (const Node node : pinned) {
        terrain.height_m[node] = std::max(rounded(level_m[node], kCloseUpQuantum),
                                          terrain.surfaceM(terrain.next[node]) + kFallM);
    }
}

/// The sea and the lakes rise into the valleys, and silt fills the rest up to today's rivers.
void flood(const Setting& setting, const CellGraph& graph, const Unworn& ground,
           std::span<const float> worn_m, Terrain& terrain) {
    const FlatLattice& lattice = terrain.lattice;
    FlowRouter router(graph);
    router.route(worn_m, ground.fixed);
    const FlowOrder order(graph, router.receivers());
    // A cell's height is its stream's bed, and a map wants its mean.
    forEachNode(graph, [&](Node node) {
        if (ground.fixed[node] == 0) {
            terrain.height_m[node] =
                mix(worn_m[node], meanAround(graph, worn_m, node), kValleyWidening);
        }
    });
    order.upstreamByBasin([&](Node node, Node below) {
        if (!terrain.isDry(below) &&
            std::max(worn_m[node], terrain.height_m[node]) < terrain.surfaceM(below) &&
            setting.broad.at(setting.drawn, lattice.centre(node)) == 0) {
            terrain.water[node] = terrain.water[below];
        }
    });
    const std::vector<float> basin_km2 = order.accumulated(graph.area_km2);
    std::vector<float> silt_m =
        tabulate<float>(graph, [&](Node node) { return terrain.surfaceM(node); });
    order.upstreamByBasin([&](Node node, Node below) {
        if (terrain.isDry(node)) {
            // Small streams lay steeper fans than large ones.
            const float relief_m = setting.broad.at(setting.relief_m, lattice.centre(node));
            const float m_per_km = kFanShare * relief_m / static_cast<float>(setting.coarse_km) /
                                   std::sqrt(std::sqrt(basin_km2[node] / graph.area_km2[node]));
            silt_m[node] = silt_m[below] + m_per_km / router.perKm()[node];
            terrain.height_m[node] = std::max(terrain.height_m[node], silt_m[node]);
        }
    });
}

} // namespace

BareGround::BareGround(Setting setting) : setting_(std::move(setting)) {
    while (next_side_ > kCoarsestSide &&
           setting_.frame.spanKm() / next_side_ < kFirstCellShare * setting_.coarse_km) {
        next_side_ /= 2;
    }
}

const Terrain& BareGround::at(int side, const ProgressReport& report) {
    while (!levels_.contains(side)) {
        addLevel(next_side_ == side ? report : ProgressReport());
    }
    return levels_.at(side);
}

void BareGround::addLevel(const ProgressReport& report) {
    const FlatLattice lattice{setting_.frame.spanKm(), next_side_};
    const CellGraph graph = latticeGraph(setting_.frame, lattice);
    Terrain terrain = unwornTerrain(setting_, lattice);
    Unworn ground{terrain.height_m, std::vector<Flag>(lattice.size())};
    ground.lowest_m.resize(lattice.size());
    forEachNode(lattice, [&](Node node, const PlaneKm& at) {
        // Level after level would otherwise deepen the ground beside a trunk below its bed.
        const Stencil fine = setting_.fine.stencil(at);
        const double away = FlatLattice::weighed(setting_.from_trunk_km, fine) / setting_.coarse_km;
        ground.lowest_m[node] =
            static_cast<float>(FlatLattice::weighed(setting_.trunk_m, fine) -
                               setting_.broad.at(setting_.relief_m, at) * (0.08 + square(away)));
        if (terrain.isFixed(node)) {
            ground.fixed[node] = 1;
            ground.height_m[node] = baseLevelM(setting_, terrain, node, at);
        }
    });
    // Cells as wide as the underlay's have nothing to add to its valleys.
    const bool adds =
        lattice.side == kFinalCloseUpSide || lattice.cellKm() < 0.8 * setting_.coarse_km;
    const std::vector<float> worn_m =
        adds ? worn(setting_, lattice, graph, ground, valleys_, report) : ground.height_m;

    Valleys valleys{lattice, tabulate<float>(graph, [&](Node node) {
                        return worn_m[node] - ground.height_m[node];
                    })};
    // A fixed node has not changed, but lies in the valley of those beside it.
    const std::vector<float> own_m = valleys.change_m;
    forEachNode(graph, [&](Node node) {
        if (ground.fixed[node] != 0) {
            float deepest_m = 0;
            for (const Node beside : graph.around(node)) {
                deepest_m = std::min(deepest_m, own_m[beside]);
            }
            valleys.change_m[node] = deepest_m;
        }
    });
    if (lattice.side >= kDraftCloseUpSide) {
        sinkTrunks(worn_m, terrain);
        flood(setting_, graph, ground, worn_m, terrain);
        drain(graph, terrain);
        if (lattice.side == kFinalCloseUpSide) {
            digTarns(setting_, graph, terrain);
        }
        levels_.emplace(lattice.side, std::move(terrain));
    }
    valleys_ = std::move(valleys);
    next_side_ *= 2;
}

} // namespace craton::closeup
