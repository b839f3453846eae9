#include "core/erosion/valleys.h"

#include "core/flow/flow_order.h"
#include "core/flow/flow_router.h"
#include "core/sphere/smooth_field.h"

namespace craton {
namespace {

/// A river that drains this many cells keeps its course on the next level.
constexpr float kTrunkCells = 16;
/// A cell's height is its river's bed, and most of a wide cell stands higher. So the next level
/// gets only this share of a valley's depth over its whole width, and the rest in the channel.
constexpr float kBroadShare = 0.7F;
/// Low ground keeps at least this share of its height under a valley that was cut in higher.
constexpr float kLeastHeightKept = 0.25F;
/// The most that a bend stands out, as a share of its reach's length.
constexpr double kBend = 0.42;

/// Of the neighbours that are closer to `goal`, the lowest; `kNoNode` if there is none.
Node nextTowards(const CellGraph& graph, std::span<const float> height_m, Node from, Node goal) {
    const auto gap = [&](Node node) {
        return (graph.position[node] - graph.position[goal]).squaredNorm();
    };
    Node best = kNoNode;
    for (const Node next : graph.around(from)) {
        if (next == goal) {
            return goal;
        }
        if (gap(next) < gap(from) && (best == kNoNode || height_m[next] < height_m[best])) {
            best = next;
        }
    }
    return best;
}

/// The height to which a node must be lowered.
struct Cut {
    Node node;
    float bed_m;
};

void planChannel(const GlobeGraph& graph, const TrunkReach& reach, const Landscape& ground,
                 std::vector<Cut>& cuts) {
    const Node start = graph.node.nearest(Vec3(reach.from.cast<double>()));
    const Node goal = graph.node.nearest(Vec3(reach.to.cast<double>()));
    if (start == kNoNode || goal == kNoNode || start == goal) {
        return;
    }
    const float length = (graph.position[start] - graph.position[goal]).norm();
    for (Node node = start; node != kNoNode;) {
        if (ground.outlet[node] == 0) {
            const float left = (graph.position[node] - graph.position[goal]).norm() / length;
            const float bed_m = std::max(mix(reach.to_m, reach.from_m, left),
                                         ground.land[node] != 0 ? kShoreM : kLowstandM);
            cuts.push_back({node, bed_m});
        }
        node = node == goal ? kNoNode : nextTowards(graph, ground.height_m, node, goal);
    }
}

/// A river winds at every scale, so a reach that was straight on the coarser level gains a bend.
std::array<TrunkReach, 2> bent(Key key, const TrunkReach& reach) {
    const auto aside =
        static_cast<float>(kBend * (key.index(2) == 0 ? 1 : -1) * key(1).uniform(0.4, 1));
    const Vec3f middle =
        ((reach.from + reach.to) / 2 + reach.from.cross(reach.to) * aside).normalized();
    const float middle_m = (reach.from_m + reach.to_m) / 2;
    return {
        {{reach.from, middle, reach.from_m, middle_m}, {middle, reach.to, middle_m, reach.to_m}}};
}

} // namespace

Valleys valleysOf(const GlobeGraph& graph, const Landscape& ground, std::span<const Node> floors,
                  const Field<float>& relief_m) {
    Valleys valleys{.change_m = Field<float>(relief_m.grid())};
    for (const Node floor : floors) {
        valleys.floors.push_back(graph.point(floor));
    }
    forEachNode(graph, [&](Node node) {
        if (ground.land[node] != 0) {
            const Cell cell = graph.cell[node];
            valleys.change_m[cell] = ground.height_m[node] - std::max(0.0F, relief_m[cell]);
        }
    });

    FlowRouter router(graph);
    router.route(ground.height_m, ground.outlet);
    const FlowOrder order(graph, router.receivers());
    const std::vector<float> cells = order.accumulated(std::vector<float>(graph.size(), 1));
    for (Node node = 0; node < graph.size(); ++node) {
        const Node below = order.receiver(node);
        if (cells[node] >= kTrunkCells && below != node) {
            valleys.trunks.push_back({graph.position[node], graph.position[below],
                                      ground.height_m[node], ground.height_m[below]});
        }
    }
    return valleys;
}

void inheritValleys(Key key, const GlobeGraph& graph, const Valleys& coarser, Landscape& ground) {
    const SmoothField change_m(coarser.change_m);
    forEachNode(graph, [&](Node node) {
        if (ground.land[node] != 0) {
            const float by_m = change_m.at(graph.node.grid().place(graph.cell[node]));
            float& height_m = ground.height_m[node];
            height_m = std::max(height_m + (by_m < 0 ? kBroadShare * by_m : by_m),
                                kLeastHeightKept * height_m);
        }
    });
    constexpr int kTrunksInBlock = 512;
    std::vector<std::vector<Cut>> cuts(coarser.trunks.size() / kTrunksInBlock + 1);
    parallelBlocks(
        std::ssize(coarser.trunks), kTrunksInBlock, [&](std::int64_t begin, std::int64_t end) {
            for (const TrunkReach& reach : std::span(coarser.trunks).subspan(begin, end - begin)) {
                const Cell source = graph.node.grid().cellAt(Vec3(reach.from.cast<double>()));
                for (const TrunkReach& half : bent(key(source), reach)) {
                    planChannel(graph, half, ground, cuts[begin / kTrunksInBlock]);
                }
            }
        });
    for (const std::vector<Cut>& block : cuts) {
        for (const auto [node, bed_m] : block) {
            ground.height_m[node] = std::min(ground.height_m[node], bed_m);
        }
    }
}

std::vector<Node> inheritedFloors(const GlobeGraph& graph, const Valleys& coarser,
                                  const Landscape& ground) {
    const auto height_of = [&](Node node) { return ground.height_m[node]; };
    std::vector<Node> floors;
    for (const Vec3& place : coarser.floors) {
        Node floor = graph.node.nearest(place);
        while (floor != kNoNode && ground.land[floor] != 0) {
            const Node lowest = std::ranges::min(graph.around(floor), {}, height_of);
            if (height_of(lowest) >= height_of(floor)) {
                floors.push_back(floor);
                break;
            }
            floor = lowest;
        }
    }
    return floors;
}

} // namespace craton
