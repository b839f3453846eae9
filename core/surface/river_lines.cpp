#include "core/surface/river_lines.h"

namespace craton {
namespace {

/// A river is drawn from where it has this share of the discharge that makes it one.
constexpr double kSourceShare = 0.12;
/// A river keeps its name through a lake of up to this many cells.
constexpr float kPondCells = 5;
constexpr int kSmoothingPasses = 2;

/// The nodes of one river, with the one that it flows into.
struct Course {
    std::vector<Node> nodes;
    RiverEnd ends = RiverEnd::Sea;
    int order = 1;

    /// The last node that is its own.
    Node last() const { return nodes[nodes.size() - 2]; }
};

class Network {
public:
    Network(const CellGraph& graph, const Watershed& ground, const Drainage& drainage)
        : graph_(graph), ground_(ground), drainage_(drainage), main_donor_(graph.size(), kNoNode),
          order_(graph.size()) {}

    /// The largest discharge first.
    std::vector<Course> courses(double least_m3s);

private:
    /// Whether a river that reaches the node ends there.
    bool isStill(Node node) const {
        const std::int32_t lake = drainage_.lake[node];
        if (lake < 0) {
            return drainage_.order.isRoot(node) || drainage_.level_m[node] <= 0;
        }
        return drainage_.lakes[lake].salt ||
               drainage_.lakes[lake].area_km2 > kPondCells * graph_.area_km2[node];
    }
    RiverEnd endAt(Node node) const;
    void rankBranches(double least_m3s);
    Course courseTo(Node last, double source_m3s) const;

    const CellGraph& graph_;
    const Watershed& ground_;
    const Drainage& drainage_;
    /// The branch that brings the most water.
    std::vector<Node> main_donor_;
    /// Strahler's, or 0 where there is no river.
    std::vector<std::uint8_t> order_;
};

RiverEnd Network::endAt(Node node) const {
    if (!isStill(node)) {
        return RiverEnd::River;
    }
    if (drainage_.lake[node] >= 0) {
        return RiverEnd::Lake;
    }
    return ground_.height_m[node] <= 0 ? RiverEnd::Sea : RiverEnd::Sink;
}

void Network::rankBranches(double least_m3s) {
    const std::vector<float>& flow = drainage_.discharge_m3s;
    std::vector<Flag> tied(graph_.size());
    drainage_.order.downstreamByBasin([&](Node node, Node below) {
        // A river that has lost most of its water to a lake is still a river.
        const bool is_river = order_[node] > 0 || flow[node] >= least_m3s;
        order_[node] = is_river ? std::max<std::uint8_t>(1, order_[node] + tied[node]) : 0;
        if (order_[node] > order_[below]) {
            order_[below] = order_[node];
            tied[below] = 0;
        } else if (order_[node] == order_[below] && is_river) {
            tied[below] = 1;
        }
        const auto rank = [&](Node donor) { return std::pair(order_[donor] > 0, flow[donor]); };
        if (main_donor_[below] == kNoNode || rank(node) > rank(main_donor_[below])) {
            main_donor_[below] = node;
        }
    });
}

Course Network::courseTo(Node last, double source_m3s) const {
    const Node mouth = drainage_.order.receiver(last);
    Course course{{mouth}, endAt(mouth), order_[last]};
    for (Node node = last; node != kNoNode; node = main_donor_[node]) {
        if (order_[node] == 0 && drainage_.discharge_m3s[node] < source_m3s) {
            break;
        }
        course.nodes.push_back(node);
        if (isStill(node)) {
            break;
        }
    }
    std::ranges::reverse(course.nodes);
    return course;
}

std::vector<Course> Network::courses(double least_m3s) {
    rankBranches(least_m3s);
    const auto is_last = tabulate<Flag>(graph_, [&](Node node) {
        const Node below = drainage_.order.receiver(node);
        return order_[node] > 0 && !isStill(node) && (isStill(below) || main_donor_[below] != node);
    });
    std::vector<Node> lasts;
    for (Node node = 0; node < graph_.size(); ++node) {
        if (is_last[node] != 0) {
            lasts.push_back(node);
        }
    }
    std::ranges::sort(lasts, {},
                      [&](Node last) { return std::pair(-drainage_.discharge_m3s[last], last); });
    std::vector<Course> found(lasts.size());
    parallelFor(static_cast<int>(lasts.size()), [&](int index) {
        found[index] = courseTo(lasts[index], kSourceShare * least_m3s);
    });
    return found;
}

/// Whether a node could stand at `place` without folding one of its triangles over.
bool staysInsideRing(const CellGraph& graph, std::span<const Vec3f> position, Node node,
                     const Vec3f& place) {
    // A margin, as a share of the triangle's two sides, keeps lines from grazing each other.
    constexpr float kLeastSine = 0.03F;
    const std::span<const Node> ring = graph.around(node);
    Vec3f last = position[ring.back()] - place;
    for (const Node next : ring) {
        const Vec3f spoke = position[next] - place;
        if (last.cross(spoke).dot(place) <= kLeastSine * last.norm() * spoke.norm()) {
            return false;
        }
        last = spoke;
    }
    return true;
}

/// Rounds the rivers' corners by moving the nodes themselves. Junctions stay joined, and since the
/// triangles stay the right way up, no lines cross.
std::vector<Vec3f> smoothedPositions(const CellGraph& graph, std::span<const Course> courses) {
    std::vector<Vec3f> position = graph.position;
    for (int pass = 0; pass < kSmoothingPasses; ++pass) {
        for (const Course& course : courses) {
            checkCancelled();
            for (std::size_t k = 1; k + 1 < course.nodes.size(); ++k) {
                const Node node = course.nodes[k];
                const Vec3f between =
                    (position[course.nodes[k - 1]] + position[course.nodes[k + 1]]) / 2;
                for (const float share : {0.5F, 0.25F}) {
                    const Vec3f place =
                        (position[node] + (between - position[node]) * share).normalized();
                    if (staysInsideRing(graph, position, node, place)) {
                        position[node] = place;
                        break;
                    }
                }
            }
        }
    }
    return position;
}

River riverAlong(const Course& course, std::span<const Vec3f> position, const Drainage& drainage,
                 double radius_km) {
    River river{.order = course.order, .ends = course.ends};
    const Node last = course.last();
    for (const Node node : course.nodes) {
        const bool is_mouth = node == course.nodes.back();
        river.points.push_back(position[node].cast<double>().normalized());
        river.cells.push_back(node);
        river.level_m.push_back(drainage.level_m[node]);
        river.discharge_m3s.push_back(drainage.discharge_m3s[is_mouth ? last : node]);
    }
    river.length_km = lengthOf(river.points) * radius_km;
    river.basin_km2 = drainage.basin_km2[last];
    return river;
}

} // namespace

std::vector<River> traceStreams(const CellGraph& graph, const Watershed& ground,
                                const Drainage& drainage, double least_m3s, double radius_km) {
    const std::vector<Course> courses = Network(graph, ground, drainage).courses(least_m3s);
    const std::vector<Vec3f> position = smoothedPositions(graph, courses);
    std::vector<River> rivers(courses.size());
    parallelFor(static_cast<int>(courses.size()), [&](int index) {
        rivers[index] = riverAlong(courses[index], position, drainage, radius_km);
    });
    return rivers;
}

std::vector<River> traceRivers(const GlobeGraph& graph, const Watershed& ground,
                               const Drainage& drainage, double least_m3s, double radius_km) {
    std::vector<River> rivers = traceStreams(graph, ground, drainage, least_m3s, radius_km);
    for (River& river : rivers) {
        std::ranges::for_each(river.cells, [&](Cell& cell) { cell = graph.cell[cell]; });
    }
    return rivers;
}

} // namespace craton
