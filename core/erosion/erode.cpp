#include "core/erosion/erode.h"

#include "core/erosion/coast.h"
#include "core/erosion/hollows.h"
#include "core/erosion/ice.h"
#include "core/erosion/river_work.h"
#include "core/erosion/rock_uplift.h"
#include "core/erosion/valleys.h"
#include "core/flow/open_sea.h"
#include "core/model/planet.h"

namespace craton {
namespace {

/// K for ordinary rock, and the uplift at which faulting and landslides have doubled it.
constexpr float kErodibilityPerMyr = 1.0F;
constexpr float kShatteringMPerMyr = 600;
/// Even a desert has floods, and wetter ages.
constexpr float kLeastRunoffMm = 40;
constexpr float kMostRunoffMm = 1500;

/// Rivers in high country carry coarser gravel, and need a steeper slope to move it.
constexpr float kLowlandGradeMPerKm = 0.04F;
constexpr float kGradePerKm = 1.0F / 4000;
constexpr float kCreepPerMyr = 0.4F;

/// The share of a range's height that is raised during the run. Finer levels raise little, so that
/// the first level's rivers keep their courses.
constexpr float kFirstReplayed = 0.4F;
constexpr float kLaterReplayed = 0.1F;

/// Divides move by far less than a cell in five steps.
constexpr int kStepsPerRouting = 5;
constexpr int kStepsPerRebound = 20;

/// A sinking basin's floor is ahead of its sediment by this much time.
constexpr float kUnfilledSinkingMyr = 0.5F;

/// What the steps of one level share.
struct Level {
    Key key;
    const Relief& relief;
    const Climate& climate;
    double radius_km;
    double deposition;
    GlobeGraph graph;
    Landscape ground;
    /// The lowest points of the closed basins.
    std::vector<Node> floors;
};

void layOutGround(std::uint64_t seed, const CoarserLevel* coarser, Level& level) {
    const Field<float>& relief_m = level.relief.height_m;
    const Field<Flag> sea = openSea(relief_m, level.radius_km);
    const auto exposed = tabulate<Flag>(
        relief_m.grid(), [&](Cell cell) { return sea[cell] == 0 || relief_m[cell] > kLowstandM; });
    level.graph = globeGraph(seed, exposed, level.radius_km);

    const GlobeGraph& graph = level.graph;
    Landscape& ground = level.ground;
    ground.outlet =
        tabulate<Flag>(graph, [&](Node node) { return exposed[graph.cell[node]] == 0; });
    ground.land = tabulate<Flag>(graph, [&](Node node) { return sea[graph.cell[node]] == 0; });
    ground.height_m = tabulate<float>(graph, [&](Node node) {
        return std::max(relief_m[graph.cell[node]], ground.land[node] != 0 ? kShoreM : kLowstandM);
    });
    if (coarser) {
        inheritValleys(graph, coarser->erosion.valleys, ground);
    }
}

void setRockAndRain(Level& level) {
    const GlobeGraph& graph = level.graph;
    Landscape& ground = level.ground;
    const std::vector<float> runoff_mm = graph.sample(level.climate.runoff_mm);
    ground.watered_km2 = tabulate<float>(graph, [&](Node node) {
        return graph.area_km2[node] * std::clamp(runoff_mm[node], kLeastRunoffMm, kMostRunoffMm) /
               kOrdinaryRunoffMm;
    });
    ground.erodibility_per_myr = tabulate<float>(graph, [&](Node node) {
        const Cell cell = graph.cell[node];
        const float rising = std::max(0.0F, level.relief.uplift_m_per_myr[cell]);
        return kErodibilityPerMyr * std::sqrt(1 + 3 * rising / kShatteringMPerMyr) /
               level.relief.hardness[cell];
    });
    ground.grade_m_per_km = tabulate<float>(graph, [&](Node node) {
        return kLowlandGradeMPerKm + kGradePerKm * std::max(0.0F, ground.height_m[node]);
    });
    ground.creep_per_myr = tabulate<float>(
        graph, [&](Node node) { return kCreepPerMyr / level.relief.hardness[graph.cell[node]]; });
    ground.lift_m_per_myr.resize(graph.size());
    ground.eroded_m.resize(graph.size());
    ground.laid_m.resize(graph.size());
    level.floors = closeBasins(graph, runoff_mm, graph.sample(level.climate.lake_loss_mm), ground);
}

/// Returns the km³ of coarse sediment that the rivers carry to their mouths.
double runRivers(int steps, float replayed, Level& level, const ProgressReport& report) {
    const GlobeGraph& graph = level.graph;
    RockUplift uplift(graph, level.ground, graph.gather(level.relief.uplift_m_per_myr),
                      graph.gather(level.relief.hardness), steps, replayed);
    RiverWork rivers(graph, level.ground, level.deposition);
    for (int step = 0; step < steps; step += kStepsPerRouting) {
        if (step % kStepsPerRebound == 0) {
            uplift.plan(std::min(kStepsPerRebound, steps - step));
        }
        rivers.advance(std::min(kStepsPerRouting, steps - step));
        if (report) {
            report(0.1 + 0.75 * step / steps);
        }
    }
    return rivers.deliveredKm3();
}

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

/// Lets ice and subsidence hollow the ground, and returns by how much.
std::vector<float> digLakesAndFjords(const FlowOrder& order, Level& level) {
    const GlobeGraph& graph = level.graph;
    Landscape& ground = level.ground;
    const double cell_km = graph.node.grid().spacing() * level.radius_km;
    std::vector<float> dug_m =
        glacialDigging(level.key("ice"), graph, order, ground,
                       graph.sample(level.climate.summer_sea_level_c), level.radius_km, cell_km);
    dig(order, dug_m, ground);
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

/// Everything that follows the last ice age's lowstand.
void finishGround(double delivered_km3, Level& level, Erosion& erosion) {
    const GlobeGraph& graph = level.graph;
    Landscape& ground = level.ground;
    SedimentLedger& ledger = erosion.ledger;
    ledger.eroded_km3 = volumeKm3(graph, ground.eroded_m);
    ledger.floodplains_km3 = volumeKm3(graph, ground.laid_m);

    const FlowOrder order = todaysRivers(level);
    std::vector<float> load_km3 =
        loadsAtMouths(graph, order, ground, level.deposition, delivered_km3);
    buildDeltas(level.key("deltas"), graph, load_km3, ground);
    ledger.deltas_km3 = volumeKm3(graph, ground.laid_m) - ledger.floodplains_km3;
    ledger.shelves_km3 = delivered_km3 - ledger.deltas_km3;

    ledger.hollows_km3 = drainToTodaysSea({}, level, erosion.height_m);
    const std::vector<float> dug_m = digLakesAndFjords(todaysRivers(level), level);
    ledger.hollows_km3 += drainToTodaysSea(dug_m, level, erosion.height_m);

    const Grid& grid = erosion.height_m.grid();
    erosion.sediment_m = Field<float>(grid);
    graph.scatter(ground.laid_m, erosion.sediment_m);
    Field<float> offshore_km3(grid);
    graph.scatter(load_km3, offshore_km3);
    spreadOverShelves(offshore_km3, level.radius_km, erosion.height_m, erosion.sediment_m);
}

} // namespace

Erosion erode(std::uint64_t seed, const Parameters& parameters, const Relief& relief,
              const Climate& climate, const CoarserLevel* coarser, const ProgressReport& report) {
    const int steps = parameters.integer("erosion.steps");
    Level level{.key = Key(seed)("erosion"),
                .relief = relief,
                .climate = climate,
                .radius_km = planetOf(parameters).radius_km,
                .deposition = parameters.number("erosion.deposition")};
    layOutGround(seed, coarser, level);
    setRockAndRain(level);

    Erosion erosion;
    erosion.cell_steps = (coarser ? coarser->erosion.cell_steps : 0) +
                         std::ranges::count(level.ground.land, 1) * steps;
    const double delivered_km3 =
        runRivers(steps, coarser ? kLaterReplayed : kFirstReplayed, level, report);
    erosion.valleys = valleysOf(level.graph, level.ground, relief.height_m);
    finishGround(delivered_km3, level, erosion);
    return erosion;
}

} // namespace craton
