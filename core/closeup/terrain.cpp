#include "core/closeup/terrain.h"

#include "core/flow/flow_order.h"
#include "core/flow/flow_router.h"

#include <queue>
#include <unordered_map>

namespace craton::closeup {
namespace {

/// A way out may go a cell further to climb this much less.
constexpr float kClimbM = 3;
/// Loops are short, so only this many of the last nodes are searched for one.
constexpr std::ptrdiff_t kLongestLoop = 200;

/// The least height of each node, so that no river or lake can leave by it.
float bankM(const CellGraph& graph, const Terrain& terrain, Node node) {
    float least_m = kFallM;
    for (const Node beside : graph.around(node)) {
        if (terrain.water[beside] >= 0 ||
            (terrain.isDry(beside) && terrain.pin[beside] != Pin::None)) {
            least_m = std::max(least_m, terrain.surfaceM(beside) + kFallM);
        }
    }
    return least_m;
}

} // namespace

void Channel::resize(std::size_t count) {
    nodes.resize(count);
    level_m.resize(count);
    discharge_m3s.resize(count);
}

void Channel::goTo(const FlatLattice& lattice, Node node, float to_m, float to_m3s) {
    while (nodes.empty() || nodes.back() != node) {
        Node step = node;
        if (!nodes.empty()) {
            const int across = node % lattice.columns - nodes.back() % lattice.columns;
            const int up = node / lattice.columns - nodes.back() / lattice.columns;
            step = nodes.back() + (std::abs(across) > std::abs(up)
                                       ? std::clamp(across, -1, 1)
                                       : std::clamp(up, -1, 1) * lattice.columns);
        }
        const auto recent = nodes.end() - std::min(kLongestLoop, std::ssize(nodes));
        resize(std::find(recent, nodes.end(), step) - nodes.begin());
        nodes.push_back(step);
        level_m.push_back(to_m);
        discharge_m3s.push_back(to_m3s);
    }
}

void runOut(const Terrain& terrain, float highest_m, Channel& channel) {
    const FlatLattice& lattice = terrain.lattice;
    const Node start = channel.nodes.back();
    const float bed_m = channel.level_m.back();
    std::unordered_map<Node, Node> came_from;
    for (const Node node : channel.nodes) {
        came_from[node] = kNoNode;
    }
    using Step = std::pair<float, Node>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
    open.emplace(0.0F, start);
    while (!open.empty()) {
        const auto [cost, node] = open.top();
        open.pop();
        checkCancelledAt(came_from.size());
        if (!terrain.isDry(node) || lattice.isEdge(node) || terrain.pin[node] == Pin::Painted ||
            (terrain.pin[node] != Pin::None && terrain.height_m[node] <= highest_m)) {
            std::vector<Node> way;
            for (Node back = node; back != start; back = came_from[back]) {
                way.push_back(back);
            }
            for (; !way.empty(); way.pop_back()) {
                channel.goTo(lattice, way.back(),
                             std::min(channel.level_m.back(), terrain.surfaceM(way.back())),
                             channel.discharge_m3s.back());
            }
            return;
        }
        const std::array<Node, 8> ring = lattice.ring(node);
        for (const Node beside : std::span(ring).first(4)) {
            if (came_from.try_emplace(beside, node).second) {
                const float climb_m = std::max(0.0F, terrain.surfaceM(beside) - bed_m);
                open.emplace(cost + 1 + climb_m / kClimbM, beside);
            }
        }
    }
}

void pinChannel(const Channel& channel, Pin pin, Terrain& terrain) {
    Node below = channel.nodes.back();
    if (terrain.isDry(below) && terrain.pin[below] == Pin::None) {
        terrain.height_m[below] =
            std::max(rounded(channel.level_m.back(), kCloseUpQuantum), kFallM);
        terrain.pin[below] = pin;
        terrain.next[below] = below;
    }
    for (std::size_t k = channel.nodes.size() - 1; k-- > 0;) {
        const Node node = channel.nodes[k];
        terrain.height_m[node] = std::max(rounded(channel.level_m[k], kCloseUpQuantum),
                                          terrain.surfaceM(below) + kFallM);
        terrain.pin[node] = pin;
        terrain.next[node] = below;
        terrain.least_m3s[node] = channel.discharge_m3s[k];
        below = node;
    }
}

void unpin(Node node, Terrain& terrain) {
    const float lost_m3s = terrain.least_m3s[node];
    for (Node at = node; terrain.pin[at] == Pin::Loose || terrain.pin[at] == Pin::Firm;
         at = terrain.next[at]) {
        terrain.least_m3s[at] = std::max(0.0F, terrain.least_m3s[at] - lost_m3s);
        if (terrain.next[at] == at || terrain.height_m[terrain.next[at]] >= terrain.height_m[at]) {
            break;
        }
    }
    terrain.least_m3s[node] = 0;
    terrain.pin[node] = Pin::None;
}

std::vector<Node> pinnedFromLowest(const Terrain& terrain) {
    std::vector<Node> pinned;
    for (Node node = 0; node < terrain.lattice.size(); ++node) {
        if (terrain.pin[node] != Pin::None && terrain.isDry(node)) {
            pinned.push_back(node);
        }
    }
    std::ranges::sort(pinned, {},
                      [&](Node node) { return std::pair(terrain.height_m[node], node); });
    return pinned;
}

void unpinDammed(Terrain& terrain) {
    for (const Node node : pinnedFromLowest(terrain)) {
        const Node below = terrain.next[node];
        if (below != node &&
            (!terrain.isFixed(below) || terrain.surfaceM(below) >= terrain.height_m[node])) {
            terrain.pin[node] = Pin::None;
        }
    }
}

void drain(const CellGraph& graph, Terrain& terrain) {
    const auto fixed = tabulate<Flag>(graph, [&](Node node) { return terrain.isFixed(node); });
    std::vector<float> floor_m = tabulate<float>(graph, [&](Node node) {
        if (!terrain.isDry(node) || terrain.pin[node] != Pin::None) {
            return terrain.surfaceM(node);
        }
        const float bank_m = bankM(graph, terrain, node);
        return fixed[node] != 0 ? std::max(bank_m, rounded(terrain.height_m[node], kCloseUpQuantum))
                                : bank_m;
    });
    std::vector<float> height_m = tabulate<float>(graph, [&](Node node) {
        return fixed[node] != 0 ? floor_m[node] : rounded(terrain.height_m[node], kCloseUpQuantum);
    });
    FlowRouter router(graph);
    router.route(height_m, fixed);
    const FlowOrder order(graph, router.receivers());
    order.upstreamByBasin([&](Node node, Node below) {
        floor_m[node] = std::max(floor_m[node], floor_m[below] + kFallM);
        height_m[node] = std::max(height_m[node], floor_m[node]);
    });
    order.downstreamByBasin([&](Node node, Node below) {
        height_m[below] = std::min(height_m[below], height_m[node] - kFallM);
    });
    forEachNode(graph, [&](Node node) {
        terrain.height_m[node] =
            terrain.isDry(node)
                ? height_m[node]
                : rounded(std::min(terrain.height_m[node], height_m[node] - 1), kCloseUpQuantum);
        if (terrain.water[node] >= 0) {
            terrain.height_m[node] = std::max(terrain.height_m[node], kFallM);
        }
    });
}

} // namespace craton::closeup
