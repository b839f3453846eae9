#include "core/surface/drainage.h"

#include "core/flow/flow_router.h"
#include "core/model/stored.h"
#include "core/sphere/random.h"

#include <bit>

namespace craton {
namespace {

/// A millimetre a year over a km², in m³/s.
constexpr float kM3sPerMmKm2 = 1000 / (365.25F * 86400);
/// Shallower water than this is a wet flat, which a river crosses.
constexpr float kShallowestLakeM = 2;

/// Roughens the ground by less than heights are rounded to, so that rivers wander across a dead
/// flat instead of following the grid's rows.
std::vector<float> withoutTies(const CellGraph& graph, const Watershed& ground) {
    return tabulate<float>(graph, [&](Node node) {
        const Vec3f& at = graph.position[node];
        const Key key(std::bit_cast<std::uint64_t>(std::array{at.x() + at.z(), at.y()}));
        return ground.outlet[node] != 0
                   ? std::max(0.0F, ground.height_m[node])
                   : ground.height_m[node] + key.uniform() * kHeightQuantum.step / 4;
    });
}

void findLakes(const CellGraph& graph, std::span<const float> bed_m, FlowRouter& router,
               Drainage& drainage) {
    std::vector<Node> deepest(router.poolCount(), kNoNode);
    for (Node node = 0; node < graph.size(); ++node) {
        checkCancelledAt(node);
        if (drainage.level_m[node] > bed_m[node]) {
            Node& known = deepest[router.poolOf(node)];
            known = known == kNoNode || bed_m[node] < bed_m[known] ? node : known;
        }
    }
    std::vector<std::int32_t> lake_of(deepest.size(), -1);
    for (std::int32_t pool = 1; pool < router.poolCount(); ++pool) {
        const Node node = deepest[pool];
        const bool salt = !router.overflows(pool);
        if (node != kNoNode && (salt || drainage.level_m[node] - bed_m[node] >= kShallowestLakeM)) {
            lake_of[pool] = static_cast<std::int32_t>(drainage.lakes.size());
            drainage.lakes.push_back({.at = graph.point(node),
                                      .level_m = rounded(drainage.level_m[node], kHeightQuantum),
                                      .salt = salt});
        }
    }
    drainage.lake.assign(graph.size(), -1);
    for (Node node = 0; node < graph.size(); ++node) {
        if (drainage.level_m[node] > bed_m[node] && lake_of[router.poolOf(node)] >= 0) {
            drainage.lake[node] = lake_of[router.poolOf(node)];
            drainage.lakes[drainage.lake[node]].area_km2 += graph.area_km2[node];
        }
    }
}

} // namespace

Watershed watershedOf(const CellGraph& graph, std::vector<float> height_m, std::vector<Flag> outlet,
                      std::vector<float> runoff_mm, std::vector<float> lake_loss_mm) {
    if (graph.size() > 0 && std::ranges::find(outlet, 1) == outlet.end()) {
        outlet[std::ranges::min_element(height_m) - height_m.begin()] = 1;
    }
    Watershed ground{std::move(height_m), std::move(outlet), std::move(runoff_mm),
                     std::move(lake_loss_mm)};
    ground.bed_m = withoutTies(graph, ground);
    return ground;
}

Drainage drainageOf(const CellGraph& graph, const Watershed& ground) {
    const std::vector<float>& bed_m = ground.bed_m;
    const auto volume = [&](Node node, float depth_mm) {
        return ground.outlet[node] != 0 ? 0 : depth_mm * graph.area_km2[node] * kM3sPerMmKm2;
    };
    const auto yield =
        tabulate<float>(graph, [&](Node node) { return volume(node, ground.runoff_mm[node]); });
    const auto loss = tabulate<float>(graph, [&](Node node) {
        return volume(node, std::max(0.0F, ground.runoff_mm[node] + ground.lake_loss_mm[node]));
    });
    const WaterBudget budget{yield, loss};
    FlowRouter router(graph);
    router.route(bed_m, ground.outlet, &budget);

    Drainage drainage{.order = FlowOrder(graph, router.receivers()), .level_m = bed_m};
    const FlowOrder& order = drainage.order;
    for (Node node = 0; node < graph.size(); ++node) {
        if (order.isRoot(node) && ground.outlet[node] == 0) {
            drainage.level_m[node] = router.levelOf(router.poolOf(node));
        }
    }
    drainage.level_m = order.brimful(std::move(drainage.level_m));
    findLakes(graph, bed_m, router, drainage);

    // A lake's arms may lose more than they get, and draw on the rest of it.
    std::vector<float>& flow = drainage.discharge_m3s = yield;
    order.downstreamByBasin([&](Node node, Node below) {
        const bool flooded = drainage.level_m[node] > bed_m[node];
        flow[node] = flooded ? flow[node] - loss[node] : std::max(0.0F, flow[node]);
        if (!ground.least_m3s.empty() && ground.least_m3s[node] > 0) {
            flow[node] = std::max(flow[node], ground.least_m3s[node]);
        }
        flow[below] += flow[node];
    });
    drainage.basin_km2 = order.accumulated(tabulate<float>(
        graph, [&](Node node) { return ground.height_m[node] > 0 ? graph.area_km2[node] : 0; }));
    forEachNode(graph, [&](Node node) {
        flow[node] = std::max(0.0F, flow[node]);
        drainage.level_m[node] = rounded(drainage.level_m[node], kHeightQuantum);
    });
    return drainage;
}

} // namespace craton
