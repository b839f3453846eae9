#pragma once

#include "core/climate/node_map.h"
#include "core/model/planet.h"

namespace craton {

inline constexpr double kStepRad = kPi / kRows;

inline constexpr float kDaySeconds = 86400;

/// One value for each row.
using Profile = std::array<Year, kRows>;

/// A node and its neighbours. Next to a pole, the missing neighbour is the node across it.
struct MeshNode {
    int row;
    int at;
    int west;
    int east;
    int south;
    int north;
};

inline MeshNode nodeAt(int row, int column) {
    const int first = row * kColumns;
    const int at = first + column;
    const int across = first + (column + kColumns / 2) % kColumns;
    return {row,
            at,
            column > 0 ? at - 1 : first + kColumns - 1,
            column < kColumns - 1 ? at + 1 : first,
            row > 0 ? at - kColumns : across,
            row < kRows - 1 ? at + kColumns : across};
}

/// Calls `body(node)` for every node, on the workers.
template <typename Body>
void forEachNode(const Body& body) {
    forEachRow([&](int row) {
        for (int column = 0; column < kColumns; ++column) {
            body(nodeAt(row, column));
        }
    });
}

/// The map of `value(node)`, which gives a `Year` or a `float`.
template <typename Value>
auto mapOf(const Value& value) {
    auto map = NodeMap<std::invoke_result_t<Value, MeshNode>>::unset();
    forEachNode([&](const MeshNode& node) { map[node.at] = value(node); });
    return map;
}

/// The mean of each row.
Profile zonalMean(const YearMap& map);

/// A horizontal vector at every node.
template <typename T>
struct FlowOf {
    NodeMap<T> east;
    NodeMap<T> north;

    /// As `NodeMap::unset`.
    static FlowOf unset() { return {NodeMap<T>::unset(), NodeMap<T>::unset()}; }
};
using Flow = FlowOf<Year>;
using FixedFlow = FlowOf<float>;

/// The rows' geometry and spin on one planet.
struct Mesh {
    explicit Mesh(const Planet& planet);

    struct Row {
        float latitude_rad;
        float cosine;
        /// The lengths of a node's southern and northern sides, over its width.
        float south_side;
        float north_side;
        float width_m;
        float coriolis_per_s;
    };
    std::array<Row, kRows> rows{};
    /// From row to row.
    float step_m;
    float radius_m;
    /// Negative when the planet spins backwards.
    float spin_per_s;

    /// Rises for each metre eastwards and northwards.
    template <typename T>
    T eastSlope(const NodeMap<T>& map, const MeshNode& node) const {
        return (map[node.east] - map[node.west]) * (0.5F / rows[node.row].width_m);
    }
    template <typename T>
    T northSlope(const NodeMap<T>& map, const MeshNode& node) const {
        return (map[node.north] - map[node.south]) * (0.5F / step_m);
    }
    Year northSlope(const Profile& profile, int row) const {
        return (profile[std::min(row + 1, kRows - 1)] - profile[std::max(row - 1, 0)]) *
               (0.5F / step_m);
    }

    /// What leaves a node through its four sides, in the flow's unit for each metre.
    Year divergence(const Flow& flow, const MeshNode& node) const {
        const Row& row = rows[node.row];
        const Year& here = flow.north[node.at];
        return eastSlope(flow.east, node) + ((flow.north[node.north] + here) * row.north_side -
                                             (flow.north[node.south] + here) * row.south_side) *
                                                (0.5F / step_m);
    }
};

/// The point at a row and column, which need not be whole. Column 0 starts at 180°W.
Vec3 meshPoint(double row, double column);

/// The sixteen nodes round a point, for cubic interpolation. It runs smoothly over the poles.
class MeshStencil {
public:
    explicit MeshStencil(const Vec3& point);

    template <typename T>
    T operator()(const NodeMap<T>& map) const {
        T sum{};
        for (int k = 0; k < 16; ++k) {
            sum += map[nodes_[k]] * weights_[k];
        }
        return sum;
    }

private:
    std::array<int, 16> nodes_{};
    std::array<float, 16> weights_{};
};

/// The weights of four evenly spaced values, at `t` of the way from the second to the third.
inline std::array<float, 4> cubicWeights(float t) {
    return {t * (t * (2 - t) - 1) / 2, (t * t * (3 * t - 5) + 2) / 2, t * (t * (4 - 3 * t) + 1) / 2,
            t * t * (t - 1) / 2};
}

} // namespace craton
