#include "core/erosion/hollows.h"
#include "core/erosion/ice.h"
#include "core/erosion/level.h"
#include "core/erosion/node_seed.h"
#include "core/erosion/rock_and_rain.h"
#include "core/erosion/valleys.h"
#include "core/flow/open_sea.h"
#include "core/model/planet.h"
#include "core/sphere/noise.h"

namespace craton {
namespace {

/// Rivers silt up an enclosed, shallow sea that is smaller than this.
constexpr double kLargestSiltedSeaKm2 = 300'000;
constexpr float kDeepestSiltedSeaM = 250;

/// Rivers that could keep up a larger salt lake than this have long since cut their way out. Finer
/// levels allow a margin, so that a basin near the limit stays closed on all of them.
constexpr double kLargestSaltLakeKm2 = 220'000;
constexpr double kLaterLakeMargin = 1.4;

/// Stretches of coast this long are alike in being drowned or built out.
constexpr double kCoastKindKm = 2000;

/// The sea, less what rivers have silted up. The first level decides that for all the others.
Field<Flag> seaOf(const Valleys* coarser, Level& level) {
    const Field<float>& relief_m = level.relief.height_m;
    const Grid& grid = relief_m.grid();
    Field<Flag> sea = openSea(relief_m, level.radius_km);
    if (coarser) {
        level.silted = coarser->silted;
        forEachCell(grid, [&](Cell cell) {
            if (sea[cell] != 0 && relief_m[cell] > -2 * kDeepestSiltedSeaM &&
                level.silted.at(grid.place(cell)) > 0) {
                sea[cell] = 0;
            }
        });
        return sea;
    }
    Field<Flag> lasting =
        openSea(relief_m, level.radius_km, kLargestSiltedSeaKm2, kDeepestSiltedSeaM);
    level.silted = tabulate<float>(grid, [&](Cell cell) { return sea[cell] > lasting[cell]; });
    forEachCell(grid, [&](Cell cell) { lasting[cell] &= sea[cell]; });
    return lasting;
}

void layOutGround(const Valleys* coarser, Level& level) {
    const Field<float>& relief_m = level.relief.height_m;
    const Field<Flag> sea = seaOf(coarser, level);
    const auto exposed = tabulate<Flag>(
        relief_m.grid(), [&](Cell cell) { return sea[cell] == 0 || relief_m[cell] > kLowstandM; });
    level.graph = globeGraph(kNodeSeed, exposed, level.radius_km);

    const GlobeGraph& graph = level.graph;
    Landscape& ground = level.ground;
    ground.outlet =
        tabulate<Flag>(graph, [&](Node node) { return exposed[graph.cell[node]] == 0; });
    ground.land = tabulate<Flag>(graph, [&](Node node) { return sea[graph.cell[node]] == 0; });
    ground.height_m = tabulate<float>(graph, [&](Node node) {
        const float height_m = relief_m[graph.cell[node]];
        // A silted sea starts just dry, with its old floor's slopes to guide the streams.
        return ground.land[node] != 0 && height_m < kShoreM
                   ? kShoreM / (1 + (kShoreM - height_m) / -kLowstandM)
                   : std::max(height_m, kLowstandM);
    });
    if (coarser) {
        inheritValleys(level.key("bends"), graph, *coarser, ground);
    }
}

/// Coasts keep their inlets where ice stripped them to bare rock, or where the land is sinking,
/// which the relief does not say and noise stands in for.
void setCoastKinds(Level& level) {
    const GlobeGraph& graph = level.graph;
    const Noise sinking(level.key("coasts"), kCoastKindKm / level.radius_km);
    const std::vector<float> summer_c = graph.sample(level.climate.summer_sea_level_c);
    level.ground.rocky = tabulate<float>(graph, [&](Node node) {
        return std::max(iceCover(summer_c[node], 0),
                        smoothstep(0.1, 0.45, sinking(graph.point(node))));
    });
}

void setFloors(std::vector<Node> floors, Level& level) {
    for (const Node floor : level.floors) {
        level.ground.outlet[floor] = 0;
    }
    level.floors = std::move(floors);
    for (const Node floor : level.floors) {
        level.ground.outlet[floor] = 1;
    }
}

void openBasinsWetterThan(double lake_km2, Level& level) {
    if (level.floors.empty()) {
        return;
    }
    const std::vector<float> runoff_mm = level.graph.sample(level.climate.runoff_mm);
    const std::vector<float> lake_loss_mm = level.graph.sample(level.climate.lake_loss_mm);
    // A basin that opens may pour into the next.
    for (std::size_t before = 0; before != level.floors.size();) {
        before = level.floors.size();
        setFloors(
            stillDry(level.graph, runoff_mm, lake_loss_mm, level.ground, lake_km2, level.floors),
            level);
    }
}

} // namespace

Level startLevel(std::uint64_t seed, const Parameters& parameters, const Relief& relief,
                 const Climate& climate, const Valleys* coarser) {
    Level level{.key = Key(seed)("erosion"),
                .relief = relief,
                .climate = climate,
                .radius_km = planetOf(parameters).radius_km,
                .deposition = parameters.number("erosion.deposition")};
    layOutGround(coarser, level);
    setRockAndRain(level.graph, level.graph.gather(relief.uplift_m_per_myr),
                   level.graph.gather(relief.hardness), level.graph.sample(climate.runoff_mm),
                   level.ground);
    setCoastKinds(level);
    closeInlandSeas(level.graph, level.ground);
    if (coarser) {
        setFloors(inheritedFloors(level.graph, *coarser, level.ground), level);
    } else {
        closeDesertBasins(level);
    }
    return level;
}

void openWetBasins(Level& level) {
    openBasinsWetterThan(kLaterLakeMargin * kLargestSaltLakeKm2, level);
}

void closeDesertBasins(Level& level) {
    const GlobeGraph& graph = level.graph;
    setFloors({}, level);
    setFloors(desertFloors(graph, graph.sample(level.climate.runoff_mm),
                           graph.sample(level.climate.lake_loss_mm), level.ground),
              level);
    openBasinsWetterThan(kLargestSaltLakeKm2, level);
}

} // namespace craton
