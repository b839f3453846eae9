#include "core/areas/graft.h"

#include "core/areas/blend.h"
#include "core/erosion/node_seed.h"
#include "core/flow/depressions.h"
#include "core/flow/globe_graph.h"
#include "core/flow/open_sea.h"

namespace craton {
namespace {

/// The ground is also exact this far outside, so that water crosses the outline where it did.
constexpr double kCollarCells = 2;
constexpr double kFadeKm = 130;
/// On another grid, a hollow this large is a basin that was there, and not a valley that the cells
/// have blurred.
constexpr double kTrueHollowKm2 = 60'000;

/// What the graft has made of a cell.
enum class Source : std::uint8_t { Untouched, Blended, Resampled, Exact };

void layMargin(const KeptArea& area, double planet_km, Field<float>& height_m,
               Field<Source>& source, Field<Flag>& is_kept) {
    const Grid& grid = height_m.grid();
    const double collar_rad = std::min(kCollarCells * grid.spacing(), kWidestMarginRad / 2);
    const double reach_rad = std::min(collar_rad + kFadeKm / planet_km, kWidestMarginRad);
    const Field<float> outside_rad = area.enclosure().outsideRad(grid, reach_rad);
    const Field<float> kept_m = area.groundOn(grid);
    const Source core = grid == area.grid() ? Source::Exact : Source::Resampled;
    forEachCell(grid, [&](Cell cell) {
        const bool inside = outside_rad[cell] < 0;
        if (outside_rad[cell] >= static_cast<float>(reach_rad) || (is_kept[cell] != 0 && !inside)) {
            return;
        }
        const double share = smoothstep(reach_rad, collar_rad, outside_rad[cell]);
        const float blended_m = blendHeights(height_m[cell], kept_m[cell], share);
        if (share >= 1) {
            source[cell] = core;
        } else if (blended_m != height_m[cell]) {
            source[cell] = Source::Blended;
        }
        height_m[cell] = blended_m;
        is_kept[cell] = inside ? 1 : 0;
    });
}

/// The ground, with the hollows that are meant to be there filled to the brim.
std::vector<float> waterSurface(const GlobeGraph& graph, std::span<const Flag> sea,
                                const Field<float>& before_m, const Field<float>& after_m,
                                const Field<Source>& source) {
    const auto dry = [&](const Field<float>& height_m) {
        return tabulate<float>(
            graph, [&](Node node) { return std::max(0.0F, height_m[graph.cell[node]]); });
    };
    const std::vector<float> old_m = dry(before_m);
    const auto old_sea =
        tabulate<Flag>(graph, [&](Node node) { return sea[node] != 0 || old_m[node] <= 0; });
    const std::vector<float> old_level_m =
        fillToTheBrim(graph, old_m, old_sea).order.brimful(old_m);

    std::vector<float> surface_m = dry(after_m);
    if (std::ranges::find(source.values(), Source::Resampled) != source.values().end()) {
        for (const Depression& hollow : fillToTheBrim(graph, surface_m, sea).depressions) {
            if (hollow.area_km2 >= kTrueHollowKm2 &&
                source[graph.cell[hollow.deepest]] == Source::Resampled) {
                for (const Node node : hollow.nodes) {
                    surface_m[node] = hollow.level_m;
                }
            }
        }
    }
    forEachNode(graph, [&](Node node) {
        if (source[graph.cell[node]] == Source::Untouched) {
            surface_m[node] = old_level_m[node];
        }
    });
    return surface_m;
}

void breachDams(const Field<float>& before_m, const Field<Source>& source, double planet_km,
                Field<float>& height_m) {
    const Field<Flag> open_sea = openSea(height_m, planet_km);
    const GlobeGraph graph = globeGraph(
        kNodeSeed, tabulate<Flag>(height_m.grid(), [&](Cell cell) { return open_sea[cell] == 0; }),
        planet_km);
    const std::vector<Flag> sea = graph.gather(open_sea);
    if (std::ranges::find(sea, 1) == sea.end()) {
        return;
    }
    std::vector<float> surface_m = waterSurface(graph, sea, before_m, height_m, source);
    const auto step_m = static_cast<float>(kHeightQuantum.step);
    fillToTheBrim(graph, surface_m, sea).order.downstreamByBasin([&](Node node, Node below) {
        const Cell cell = graph.cell[below];
        const float bed_m = std::max(surface_m[node] - step_m, step_m);
        if (surface_m[below] > std::max(surface_m[node], step_m) && source[cell] != Source::Exact) {
            surface_m[below] = bed_m;
            height_m[cell] = std::min(height_m[cell], bed_m);
        }
    });
}

} // namespace

void graft(std::span<const KeptArea> areas, double planet_km, Erosion& erosion) {
    const Field<float> before_m = erosion.height_m;
    const Grid& grid = before_m.grid();
    Field<Source> source(grid);
    Field<Flag> is_kept(grid);
    for (const KeptArea& area : areas) {
        layMargin(area, planet_km, erosion.height_m, source, is_kept);
        if (grid == area.grid()) {
            area.restoreSediment(erosion.sediment_m);
        }
    }
    if (erosion.height_m != before_m) {
        breachDams(before_m, source, planet_km, erosion.height_m);
    }
}

} // namespace craton
