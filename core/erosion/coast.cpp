#include "core/erosion/coast.h"

#include "core/model/stored.h"
#include "core/sphere/filters.h"

#include <numeric>
#include <queue>

namespace craton {
namespace {

/// Waves and currents take this much of any river's load, and all but this share of the rest.
constexpr double kWavesTakeKm3 = 2000;
constexpr double kDeltaShare = 0.5;
/// A delta sinks as it grows, so each km² of it takes this much on top of the water's depth.
constexpr float kDeltaRootM = 1800;
/// The Ganges' is the largest on Earth.
constexpr double kLargestDeltaKm2 = 45'000;
/// A delta grows half as fast into water this deep, and not at all past the shelf.
constexpr float kSlowingDepthM = 80;

/// The height of a delta's plain.
constexpr double kDeltaM = 4;

/// Currents carry the rest about this far.
constexpr double kDriftKm = 120;
/// The share of a layer's thickness by which the sea floor rises, and of the depth that it can
/// fill.
constexpr float kFloorRise = 0.12F;
constexpr float kMostDepthFilled = 0.5F;

/// One node of a delta, and the lobe from which the river reached it.
struct Lobe {
    float effort;
    Node node;
    int from;

    auto operator<=>(const Lobe&) const = default;
};

/// Keeps the river's way open to the last lobe, so that it does not slip off the delta's side.
void openMainChannel(std::span<const Lobe> lobes, Landscape& ground) {
    float bed_m = kShoreM;
    for (int at = static_cast<int>(lobes.size()) - 1; at >= 0; at = lobes[at].from) {
        ground.height_m[lobes[at].node] = bed_m;
        bed_m += static_cast<float>(kHeightQuantum.step);
    }
}

void buildDelta(Key key, const GlobeGraph& graph, Node mouth, float& load_km3, Landscape& ground) {
    std::priority_queue<Lobe, std::vector<Lobe>, std::greater<>> front;
    front.push({0, mouth, -1});
    std::vector<Lobe> lobes;
    double spare_km3 = kDeltaShare * (load_km3 - kWavesTakeKm3);
    double area_km2 = 0;
    while (!front.empty() && area_km2 < kLargestDeltaKm2) {
        const Lobe lobe = front.top();
        front.pop();
        const Node node = lobe.node;
        const float depth_m = -ground.height_m[node];
        if (depth_m < 0 || ground.outlet[node] != 0) {
            continue;
        }
        const float thickness_m = kDeltaRootM + depth_m;
        const float volume_km3 = thickness_m * graph.area_km2[node] / 1000;
        if (volume_km3 > spare_km3) {
            break;
        }
        spare_km3 -= volume_km3;
        load_km3 -= volume_km3;
        area_km2 += graph.area_km2[node];
        ground.laid_m[node] += thickness_m;
        ground.height_m[node] = static_cast<float>(kDeltaM + key(graph.cell[node]).uniform());
        for (std::int32_t link = graph.first[node]; link < graph.first[node + 1]; ++link) {
            const Node next = graph.neighbours[link];
            const float slowing = 1 - std::min(0.0F, ground.height_m[next]) / kSlowingDepthM;
            front.push(
                {lobe.effort + slowing / graph.per_km[link], next, static_cast<int>(lobes.size())});
        }
        lobes.push_back(lobe);
    }
    // Of the young lobes, the tip is the one in the deepest water.
    if (!lobes.empty()) {
        const auto tip =
            std::ranges::max_element(lobes.begin() + std::ssize(lobes) * 2 / 3, lobes.end(), {},
                                     [&](const Lobe& lobe) { return ground.laid_m[lobe.node]; });
        openMainChannel({lobes.begin(), tip + 1}, ground);
    }
}

/// Summed row by row on the workers, in a fixed order.
template <typename Value>
double sumOver(const Grid& grid, const Value& value) {
    std::vector<double> rows(kFaces * grid.side());
    parallelBlocks(grid.cellCount(), grid.side(), [&](std::int64_t begin, std::int64_t end) {
        double sum = 0;
        for (auto cell = static_cast<Cell>(begin); cell < end; ++cell) {
            sum += value(cell);
        }
        rows[begin / grid.side()] = sum;
    });
    return std::accumulate(rows.begin(), rows.end(), 0.0);
}

/// The loads as a layer of the same volume, in metres. It lies round them in proportion to
/// `settles(cell)`, from 0 to 1.
template <typename Settles>
Field<float> spread(const Field<float>& load_km3, double radius_km, const Settles& settles) {
    // A trace settles anywhere, so that a load with no good place near it is not lost.
    constexpr double kTrace = 1e-4;
    const Grid& grid = load_km3.grid();
    const auto area_km2 = [&](Cell cell) { return grid.area(cell) * square(radius_km); };
    Field<float> layer_m =
        blur(tabulate<float>(grid,
                             [&](Cell cell) {
                                 return load_km3[cell] > 0 ? load_km3[cell] / area_km2(cell) : 0;
                             }),
             kDriftKm / radius_km);
    forEachCell(grid, [&](Cell cell) {
        layer_m[cell] =
            layer_m[cell] > 0 ? static_cast<float>(layer_m[cell] * (settles(cell) + kTrace)) : 0;
    });
    const double wanted_km3 = sumOver(grid, [&](Cell cell) { return load_km3[cell]; });
    const double laid_km3 =
        sumOver(grid, [&](Cell cell) { return layer_m[cell] * area_km2(cell) / 1000; });
    const auto scale = static_cast<float>(laid_km3 > 0 ? wanted_km3 / laid_km3 : 0);
    forEachCell(grid, [&](Cell cell) { layer_m[cell] *= scale; });
    return layer_m;
}

} // namespace

std::vector<float> loadsAtMouths(const CellGraph& graph, const FlowOrder& order,
                                 const Landscape& ground, double deposition) {
    std::vector<float> load = tabulate<float>(graph, [&](Node node) {
        return (deposition * ground.eroded_m[node] - ground.laid_m[node]) * graph.area_km2[node];
    });
    order.downstreamByBasin([&](Node node, Node below) {
        load[below] += std::max(0.0F, load[node]);
        load[node] = 0;
    });
    forEachNode(graph, [&](Node node) { load[node] = std::max(0.0F, load[node]) / 1000; });
    return load;
}

void buildDeltas(Key key, const GlobeGraph& graph, std::vector<float>& load_km3,
                 Landscape& ground) {
    for (Node mouth = 0; mouth < graph.size(); ++mouth) {
        checkCancelledAt(mouth);
        if (load_km3[mouth] > kWavesTakeKm3) {
            buildDelta(key, graph, mouth, load_km3[mouth], ground);
        }
    }
}

void spreadOverShelves(const Field<float>& load_km3, double radius_km, Field<float>& height_m,
                       Field<float>& sediment_m) {
    const Field<float> layer_m = spread(load_km3, radius_km, [&](Cell cell) {
        return height_m[cell] > 0 ? 0 : smoothstep(-5000, -200, height_m[cell]);
    });
    forEachCell(height_m.grid(), [&](Cell cell) {
        sediment_m[cell] += layer_m[cell];
        if (height_m[cell] < 0) {
            const float rise_m = kFloorRise * layer_m[cell];
            const float room_m = -kMostDepthFilled * height_m[cell];
            height_m[cell] =
                rounded(height_m[cell] + rise_m * room_m / (rise_m + room_m), kHeightQuantum);
        }
    });
}

void spreadOverBasins(const Field<float>& load_km3, double radius_km, const Field<float>& height_m,
                      Field<float>& sediment_m) {
    const Field<float> layer_m =
        spread(load_km3, radius_km, [&](Cell cell) { return height_m[cell] > 0 ? 1.0 : 0.0; });
    forEachCell(height_m.grid(), [&](Cell cell) { sediment_m[cell] += layer_m[cell]; });
}

} // namespace craton
