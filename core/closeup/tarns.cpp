#include "core/closeup/bare.h"
#include "core/erosion/ice.h"
#include "core/flow/flow_order.h"
#include "core/flow/flow_router.h"

namespace craton::closeup {
namespace {

/// A valley can hold a tarn if it drains this many cells.
constexpr float kLeastCells = 12;
constexpr std::size_t kFewestNodes = 3;
constexpr std::size_t kMostNodes = 400;
/// In a lake district, this share of the valleys' cells are tried as sills.
constexpr double kSillShare = 0.016;
/// Ice digs this share of the relief.
constexpr double kDepthShare = 0.2;

/// The valley's floor above a sill, up to `depth_m` higher. No water could leave it elsewhere.
std::vector<Node> hollowAbove(const CellGraph& graph, const FlowOrder& order,
                              const Terrain& terrain, Node sill, float depth_m, std::size_t most) {
    const float level_m = terrain.height_m[sill];
    std::vector<Node> nodes{sill};
    for (std::size_t next = 0; next < nodes.size() && nodes.size() < most; ++next) {
        for (const Node node : graph.around(nodes[next])) {
            if (order.receiver(node) == nodes[next] && terrain.height_m[node] < level_m + depth_m &&
                !terrain.lattice.isEdge(node) &&
                std::ranges::all_of(
                    graph.around(node),
                    [&](Node beside) {
                        return terrain.isDry(beside) && terrain.height_m[beside] >= level_m;
                    })) {
                nodes.push_back(node);
            }
        }
    }
    nodes.erase(nodes.begin());
    return nodes;
}

} // namespace

void digTarns(const Setting& setting, const CellGraph& graph, Terrain& terrain) {
    const FlatLattice& lattice = terrain.lattice;
    FlowRouter router(graph);
    router.route(terrain.height_m, tabulate<Flag>(graph, [&](Node node) {
                     return !terrain.isDry(node) || lattice.isEdge(node) ||
                            terrain.next[node] == node;
                 }));
    const FlowOrder order(graph, router.receivers());
    const std::vector<float> cells = order.accumulated(std::vector<float>(graph.size(), 1));
    const Noise districts = setting.noise("lake districts", 160, 40);
    const Key key = setting.key("tarns");
    for (Node sill = 0; sill < graph.size(); ++sill) {
        checkCancelledAt(sill);
        const double lot = key(sill).uniform() / (kSillShare * std::min(1.0, 2 * lattice.cellKm()));
        if (lot >= 1 || cells[sill] < kLeastCells || order.isRoot(sill) || !terrain.isDry(sill) ||
            terrain.pin[sill] == Pin::Firm || terrain.height_m[sill] < 3) {
            continue;
        }
        const PlaneKm at = lattice.centre(sill);
        const Stencil broad = setting.broad.stencil(at);
        const float level_m = terrain.height_m[sill];
        const float relief_m = FlatLattice::weighed(setting.relief_m, broad);
        const double chance =
            iceCover(FlatLattice::weighed(setting.summer_c, broad), level_m + relief_m) *
            smoothstep(-0.3, 0.6, districts(graph.point(sill))) *
            smoothstep(20, 120, FlatLattice::weighed(setting.runoff_mm, broad));
        if (lot >= chance || !setting.frame.holds(graph.point(sill))) {
            continue;
        }
        const double size = key(sill)("size").uniform();
        auto depth_m = static_cast<float>((2 + kDepthShare * relief_m) * (0.4 + size));
        const auto most =
            std::min(kMostNodes, static_cast<std::size_t>(6 + cells[sill] * 0.3 * size));
        // Its shore must follow the ground, so on a wide floor it is shallower.
        std::vector<Node> nodes = hollowAbove(graph, order, terrain, sill, depth_m, most);
        while (nodes.size() + 1 >= most && depth_m > 1) {
            depth_m /= 2;
            nodes = hollowAbove(graph, order, terrain, sill, depth_m, most);
        }
        if (nodes.size() < kFewestNodes || nodes.size() + 1 >= most) {
            continue;
        }
        for (const Node node : nodes) {
            terrain.water[node] = static_cast<std::int32_t>(terrain.lakes.size());
            const float bed_m = level_m - 2 - (level_m + depth_m - terrain.height_m[node]) / 2;
            terrain.height_m[node] = std::max(rounded(bed_m, kCloseUpQuantum), kFallM);
        }
        terrain.lakes.push_back({.at = graph.point(nodes[nodes.size() / 2]), .level_m = level_m});
    }
}

} // namespace craton::closeup
