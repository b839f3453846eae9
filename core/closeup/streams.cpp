#include "core/closeup/dressing.h"
#include "core/surface/river_lines.h"

namespace craton::closeup {
namespace {

constexpr double kM3sPerKm2 = 0.0095; // 300 mm a year.
/// A stream counts when it carries the runoff of this many cells of well-watered land.
constexpr double kFinalStreamCells = 130;
constexpr double kDraftStreamCells = 30;
/// What a stroke of `wetter` adds to the runoff, and the share that one of `drier` leaves.
constexpr float kWetterMm = 250;
constexpr double kDrierShare = 0.05;
/// A marsh lies less than this far above its water, and slopes less than this.
constexpr float kMarshM = 1.5F;
constexpr double kMarshMPerKm = 3;

Watershed watershedOf(const Setting& setting, const Terrain& terrain,
                      std::span<const float> painted_rain) {
    const FlatLattice& lattice = terrain.lattice;
    const auto each = [&](const auto& value) { return tabulate<float>(lattice, value); };
    Watershed ground{.height_m = terrain.height_m};
    ground.outlet = tabulate<Flag>(lattice, [&](Node node, const PlaneKm&) {
        const std::int32_t water = terrain.water[node];
        return water == kSea || (water >= 0 && terrain.lakes[water].salt) || lattice.isEdge(node) ||
               (terrain.pin[node] != Pin::None && terrain.next[node] == node);
    });
    ground.runoff_mm = each([&](Node node, const PlaneKm& at) {
        const float runoff_mm = setting.broad.at(setting.runoff_mm, at);
        const float painted = painted_rain[node];
        return painted >= 0 ? runoff_mm + kWetterMm * painted
                            : runoff_mm * portable::pow(kDrierShare, -painted);
    });
    // The lakes' levels are settled already, so none loses water.
    ground.lake_loss_mm = each([&](Node node, const PlaneKm&) { return -ground.runoff_mm[node]; });
    ground.bed_m = each([&](Node node, const PlaneKm&) { return terrain.surfaceM(node); });
    return ground;
}

/// Adds the water that pinned rivers bring from outside, or get from springs. It follows the flow
/// from each one's head, as a pinned node whose corner the flow cuts must add none.
void addGivenWater(const Terrain& terrain, float stream_m3s, Drainage& drainage) {
    // Lower down, the underlay's river need only not dwindle: its tributaries bring the rest.
    constexpr float kLeastShare = 0.6F;
    const std::vector<float>& least_m3s = terrain.least_m3s;
    std::vector<Flag> is_fed(least_m3s.size());
    for (Node node = 0; node < terrain.lattice.size(); ++node) {
        if (least_m3s[node] > 0) {
            is_fed[terrain.next[node]] = 1;
        }
    }
    // A river that has lost its water to a lake or the sea on the way starts again, once it has run
    // further than any cut corner.
    constexpr int kLongestCutOff = 12;
    std::vector<int> run(least_m3s.size());
    std::vector<Flag> carries(least_m3s.size());
    std::vector<float> added_m3s(least_m3s.size());
    drainage.order.downstreamByBasin([&](Node node, Node below) {
        const bool is_head = least_m3s[node] > 0 && is_fed[node] == 0;
        if (!is_head && carries[node] == 0 && run[node] < kLongestCutOff) {
            run[below] = std::max(run[below], least_m3s[node] > 0 ? run[node] + 1 : 0);
            return;
        }
        const float share = is_head || terrain.pin[node] == Pin::Painted ? 1 : kLeastShare;
        float& flow_m3s = drainage.discharge_m3s[node];
        const float topped_m3s =
            std::max({flow_m3s + added_m3s[node], share * least_m3s[node], stream_m3s});
        added_m3s[below] += topped_m3s - flow_m3s;
        carries[below] = 1;
        flow_m3s = topped_m3s;
    });
}

/// The terrain's lakes, less any new ones that strokes have buried.
void listLakes(const Setting& setting, const Terrain& terrain, CloseUpGround& ground) {
    std::vector<int> cells(terrain.lakes.size());
    for (const std::int32_t water : terrain.water) {
        if (water >= 0) {
            ++cells[water];
        }
    }
    ground.inherited_lakes = static_cast<int>(setting.lakes.size());
    ground.lakes = setting.lakes;
    std::vector<std::int32_t> number(cells.size());
    for (std::size_t lake = 0; lake < cells.size(); ++lake) {
        const bool is_new = lake >= setting.lakes.size();
        number[lake] = static_cast<std::int32_t>(is_new ? ground.lakes.size() : lake);
        if (is_new && cells[lake] > 0) {
            ground.lakes.push_back(terrain.lakes[lake]);
            ground.lakes.back().area_km2 = cells[lake] * square(terrain.lattice.cellKm());
        }
    }
    ground.lake = {terrain.lattice.side,
                   tabulate<std::int32_t>(terrain.lattice, [&](Node node, const PlaneKm&) {
                       return terrain.water[node] >= 0 ? number[terrain.water[node]] : -1;
                   })};
}

/// Wet, flat ground that barely stands above its river, its lake or the sea.
std::vector<Flag> marshesOf(const Setting& setting, const CellGraph& graph, const Terrain& terrain,
                            const Watershed& ground, const Drainage& drainage, float stream_m3s) {
    const FlatLattice& lattice = terrain.lattice;
    std::vector<float> water_m = ground.bed_m;
    drainage.order.upstreamByBasin([&](Node node, Node below) {
        if (terrain.isDry(node) && drainage.discharge_m3s[node] < 4 * stream_m3s) {
            water_m[node] = water_m[below];
        }
    });
    const auto steepest_m = static_cast<float>(kMarshMPerKm * lattice.cellKm());
    const auto sodden = tabulate<float>(graph, [&](Node node) {
        const float above_m = ground.bed_m[node] - water_m[node];
        return terrain.isDry(node) && above_m < kMarshM &&
               meanAround(graph, ground.bed_m, node) - ground.bed_m[node] < steepest_m;
    });
    const std::vector<float> share = blurred(lattice, sodden, 1.5 * lattice.cellKm());
    const Noise patches = setting.noise("marshes", 60, 4, 0.65);
    return tabulate<Flag>(lattice, [&](Node node, const PlaneKm& at) {
        return terrain.isDry(node) && share[node] > 0.4F &&
               share[node] * smoothstep(20, 250, ground.runoff_mm[node]) +
                       0.6 * patches(setting.frame.toGlobe(at)) >
                   1.05;
    });
}

/// A stream that left by the edge where the underlay has no river would end in nothing.
void dryStrays(const Terrain& terrain, Drainage& drainage) {
    std::vector<Flag> strays = tabulate<Flag>(terrain.lattice, [&](Node node, const PlaneKm&) {
        return terrain.lattice.isEdge(node) && terrain.isDry(node) &&
               terrain.pin[node] == Pin::None;
    });
    // Unless it carries one of the underlay's rivers, which a stroke has turned aside.
    std::vector<float> given_m3s = drainage.order.accumulated(terrain.least_m3s);
    drainage.order.upstreamByBasin([&](Node node, Node below) {
        if (strays[below] != 0 && given_m3s[node] == 0) {
            strays[node] = 1;
            drainage.discharge_m3s[node] = 0;
        }
    });
}

/// A river that comes in from outside starts there, though a stream may join it from further on.
void startAtEntries(const Terrain& terrain, std::vector<River>& rivers) {
    std::vector<Flag> is_entry(terrain.lattice.size());
    for (const Node node : terrain.entries) {
        is_entry[node] = 1;
    }
    for (River& river : rivers) {
        const auto last = river.cells.end() - 1;
        const auto entry = std::find_if(river.cells.begin(), last,
                                        [&](Node node) { return terrain.least_m3s[node] > 0; });
        if (entry != last && is_entry[*entry] != 0) {
            const auto before = entry - river.cells.begin();
            const auto trim = [&](auto& list) { list.erase(list.begin(), list.begin() + before); };
            trim(river.points);
            trim(river.level_m);
            trim(river.discharge_m3s);
            trim(river.cells);
        }
    }
}

} // namespace

void findWater(const Underlay& underlay, const Setting& setting, const CellGraph& graph,
               const Terrain& terrain, std::span<const float> painted_rain, CloseUpGround& ground) {
    const FlatLattice& lattice = terrain.lattice;
    const double cells = lattice.side == kFinalCloseUpSide ? kFinalStreamCells : kDraftStreamCells;
    const auto stream_m3s = static_cast<float>(cells * square(lattice.cellKm()) * kM3sPerKm2 /
                                               underlay.recipe.parameters.number("surface.rivers"));
    const Watershed watershed = watershedOf(setting, terrain, painted_rain);
    Drainage drainage = drainageOf(graph, watershed);
    addGivenWater(terrain, stream_m3s, drainage);
    listLakes(setting, terrain, ground);
    ground.marsh = {lattice.side,
                    marshesOf(setting, graph, terrain, watershed, drainage, stream_m3s)};

    drainage.lake = ground.lake.values;
    drainage.lakes = ground.lakes;
    // The underlay's rivers run through its ponds, and must still do so, to stay one line.
    for (Lake& lake : drainage.lakes) {
        lake.area_km2 *= std::min(1.0, square(lattice.cellKm() / setting.coarse_km));
    }
    // The world's rounding would take the last reaches of a slow river for sea.
    drainage.level_m = drainage.order.brimful(watershed.bed_m);
    dryStrays(terrain, drainage);
    ground.rivers = traceStreams(graph, watershed, drainage, stream_m3s, setting.frame.planetKm());
    startAtEntries(terrain, ground.rivers);
    parallelFor(static_cast<int>(ground.rivers.size()), [&](int index) {
        River& river = ground.rivers[index];
        std::ranges::transform(river.points, river.cells.begin(), [&](const Vec3& point) {
            return underlay.height_m.grid().cellAt(point);
        });
    });
}

} // namespace craton::closeup
