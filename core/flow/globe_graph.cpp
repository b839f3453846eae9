#include "core/flow/globe_graph.h"

#include "core/sphere/random.h"

#include <bit>
#include <numeric>

namespace craton {
namespace {

/// How far a node may stand from its cell's centre, in cells. At a half, two could coincide.
constexpr double kJitter = 0.49;
/// Grid lines bend at a face's edge, where the full jitter could fold a triangle over.
constexpr double kEdgeJitter = 0.25;

/// A node has four links along the grid and only two, on average, across it. Counting those as a
/// little shorter evens out the directions of steepest descent.
constexpr double kDiagonalFavour = 1.08;

Vec3f jitteredPlace(Key key, const Grid& grid, Cell cell) {
    FacePoint place = grid.place(cell);
    const double width = 1.0 / grid.side();
    const bool at_edge = std::min({place.u, place.v, 1 - place.u, 1 - place.v}) < width;
    const double reach = (at_edge ? kEdgeJitter : kJitter) * width;
    place.u += key(2 * std::int64_t{cell}).uniform(-reach, reach);
    place.v += key(2 * std::int64_t{cell} + 1).uniform(-reach, reach);
    return pointAt(place).cast<float>();
}

void numberNodes(const Field<Flag>& inner, GlobeGraph& graph) {
    const Grid& grid = inner.grid();
    graph.node = tabulate<Node>(grid, [&](Cell cell) {
        const auto is_inner = [&](Cell other) { return inner[other] != 0; };
        return is_inner(cell) || std::ranges::any_of(grid.ring(cell), is_inner) ? 0 : kNoNode;
    });
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        checkCancelledAt(cell);
        if (graph.node[cell] != kNoNode) {
            graph.node[cell] = static_cast<Node>(graph.cell.size());
            graph.cell.push_back(cell);
        }
    }
    graph.cell.shrink_to_fit();
}

/// Whether the Delaunay diagonal of an anticlockwise square joins its first and third corners.
bool joinsFirstAndThird(const GlobeGraph& graph, const std::array<Node, 4>& corners) {
    // Starting at the lowest corner, all four get the same rounding and so the same answer.
    const auto start = std::ranges::min_element(corners) - corners.begin();
    const Vec3 a = graph.point(corners[start]);
    const Vec3 b = graph.point(corners[(start + 1) % 4]);
    const Vec3 c = graph.point(corners[(start + 2) % 4]);
    const Vec3 d = graph.point(corners[(start + 3) % 4]);
    const bool outside_circle = (b - a).cross(c - a).dot(d - a) < 0;
    return outside_circle == (start % 2 == 0);
}

/// One bit for each cell of the node's ring to which it has a link.
std::uint8_t linksOf(const GlobeGraph& graph, const Field<Flag>& inner, Node node) {
    const Cell cell = graph.cell[node];
    const Ring ring = inner.grid().ring(cell);
    const std::array<Cell, 4> sides = inner.grid().neighbours(cell);
    unsigned links = 0;
    for (int k = 0; k < ring.count; ++k) {
        const Cell other = ring.cells[k];
        if (inner[cell] == 0 && inner[other] == 0) {
            continue;
        }
        const Cell before = ring.cells[(k + ring.count - 1) % ring.count];
        const Cell after = ring.cells[(k + 1) % ring.count];
        if (std::ranges::find(sides, other) != sides.end() ||
            joinsFirstAndThird(graph,
                               {node, graph.node[before], graph.node[other], graph.node[after]})) {
            links |= 1U << k;
        }
    }
    return static_cast<std::uint8_t>(links);
}

void linkNodes(const Field<Flag>& inner, double radius_km, GlobeGraph& graph) {
    const auto links =
        tabulate<std::uint8_t>(graph, [&](Node node) { return linksOf(graph, inner, node); });
    graph.first.assign(graph.size() + 1, 0);
    forEachNode(graph, [&](Node node) { graph.first[node + 1] = std::popcount(links[node]); });
    std::partial_sum(graph.first.begin(), graph.first.end(), graph.first.begin());
    graph.neighbours.resize(graph.first.back());
    checkCancelled();
    graph.per_km.resize(graph.first.back());

    forEachNode(graph, [&](Node node) {
        const Ring ring = inner.grid().ring(graph.cell[node]);
        const std::array<Cell, 4> sides = inner.grid().neighbours(graph.cell[node]);
        std::int32_t link = graph.first[node];
        for (int k = 0; k < ring.count; ++k) {
            if ((links[node] >> k & 1) != 0) {
                const Node other = graph.node[ring.cells[k]];
                const float chord = (graph.position[other] - graph.position[node]).norm();
                graph.neighbours[link] = other;
                const bool is_side = std::ranges::find(sides, ring.cells[k]) != sides.end();
                graph.per_km[link++] =
                    static_cast<float>((is_side ? 1 : kDiagonalFavour) / (chord * radius_km));
            }
        }
    });
}

} // namespace

std::vector<float> GlobeGraph::sample(const Field<float>& field) const {
    return tabulate<float>(*this, [&](Node at) { return field.at(node.grid().place(cell[at])); });
}

GlobeGraph globeGraph(std::uint64_t seed, const Field<Flag>& inner, double radius_km) {
    const Grid& grid = inner.grid();
    const Key key = Key(seed)("node places")(grid.size());
    GlobeGraph graph;
    numberNodes(inner, graph);
    graph.area_km2.resize(graph.cell.size());
    graph.position.resize(graph.cell.size());
    forEachNode(graph, [&](Node node) {
        graph.area_km2[node] = static_cast<float>(grid.area(graph.cell[node]) * square(radius_km));
        graph.position[node] = jitteredPlace(key, grid, graph.cell[node]);
    });
    linkNodes(inner, radius_km, graph);
    return graph;
}

} // namespace craton
