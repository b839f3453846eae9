#include "core/surface/water.h"

#include "core/erosion/node_seed.h"
#include "core/flow/globe_graph.h"
#include "core/flow/open_sea.h"
#include "core/model/planet.h"
#include "core/surface/gorges.h"
#include "core/surface/kept_water.h"
#include "core/surface/river_lines.h"

namespace craton {
namespace {

/// A stream is a river when it carries the runoff of a few cells of well-watered land. The count
/// of cells grows with the grid, so that a fine world has tens of thousands of rivers, not
/// millions.
double leastRiverM3s(const Grid& grid, double radius_km) {
    constexpr double kCellsAtSize512 = 3;
    constexpr double kM3sPerKm2 = 0.0095; // 300 mm a year.
    const double cells = kCellsAtSize512 * portable::pow(grid.size() / 512.0, 0.7);
    return cells * kM3sPerKm2 * 4 * kPi * square(radius_km) / grid.cellCount();
}

} // namespace

Water waterOf(const Parameters& parameters, const Field<float>& height_m,
              const Field<float>& runoff_mm, const Climate& climate, GroundSource source,
              std::span<const KeptWater> kept) {
    const Grid& grid = height_m.grid();
    const double radius_km = planetOf(parameters).radius_km;
    const Field<Flag> sea = openSea(height_m, radius_km);
    const GlobeGraph graph = globeGraph(
        kNodeSeed, tabulate<Flag>(grid, [&](Cell cell) { return sea[cell] == 0; }), radius_km);
    Watershed ground = watershedOf(graph, graph.gather(height_m), graph.gather(sea),
                                   graph.gather(runoff_mm), graph.sample(climate.lake_loss_mm));
    if (source == GroundSource::Imported) {
        openGorges(graph, ground);
    }
    ground.least_m3s = keptDischarges(graph, kept);
    Drainage drainage = drainageOf(graph, ground);

    Water water{.drainage_km2 = Field<float>(grid), .lake = Field<std::int32_t>(grid, -1)};
    forEachNode(graph, [&](Node node) {
        const Cell cell = graph.cell[node];
        water.drainage_km2[cell] = height_m[cell] > 0 ? drainage.basin_km2[node] : 0;
        water.lake[cell] = drainage.lake[node];
    });
    const double least_m3s = leastRiverM3s(grid, radius_km) / parameters.number("surface.rivers");
    water.rivers = traceRivers(graph, ground, drainage, least_m3s, radius_km);
    water.lakes = drainage.lakes;
    for (const KeptWater& area : kept) {
        restoreWater(area, {graph, ground, drainage, radius_km}, water);
    }
    return water;
}

} // namespace craton
