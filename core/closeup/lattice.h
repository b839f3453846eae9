#pragma once

#include "core/closeup/frame.h"
#include "core/flow/cell_graph.h"

namespace craton {

/// Square cells over a close-up's plane, or a rectangle of them, numbered row by row.
struct FlatLattice {
    /// Of the whole, whose middle is the plane's.
    double span_km = 0;
    int side = 0;
    int columns = side;
    int rows = side;
    /// Where this part starts in the whole.
    int left = 0;
    int bottom = 0;

    double cellKm() const { return span_km / side; }
    Node size() const { return columns * rows; }

    PlaneKm centre(int column, int row) const {
        return PlaneKm(left + column + 0.5 - side / 2.0, bottom + row + 0.5 - side / 2.0) *
               cellKm();
    }
    PlaneKm centre(Node node) const { return centre(node % columns, node / columns); }
    /// Column and row, with whole numbers at the cells' centres. Beyond the edge it is the edge's.
    Eigen::Vector2d placeOf(const PlaneKm& at) const {
        const double per_km = side / span_km;
        return {std::clamp(at.x() * per_km + side / 2.0 - 0.5 - left, 0.0, columns - 1.0),
                std::clamp(at.y() * per_km + side / 2.0 - 0.5 - bottom, 0.0, rows - 1.0)};
    }
    Node nodeAt(const PlaneKm& at) const {
        const Eigen::Vector2i place = (placeOf(at).array() + 0.5).cast<int>();
        return place.y() * columns + place.x();
    }
    bool isEdge(Node node) const {
        const int column = node % columns;
        return column == 0 || column == columns - 1 || node < columns || node >= size() - columns;
    }
    /// The eight nodes round one that is not on the edge. The first four share a side with it.
    std::array<Node, 8> ring(Node node) const {
        const Node up = node + columns;
        const Node down = node - columns;
        return {node + 1, up, node - 1, down, up + 1, up - 1, down - 1, down + 1};
    }

    /// The part of the whole that covers a box.
    FlatLattice part(const Eigen::AlignedBox2d& box_km) const;
    Node inWhole(Node node) const {
        return (bottom + node / columns) * side + left + node % columns;
    }

    /// The four nodes round a place, and their bilinear weights.
    Stencil stencil(const PlaneKm& at) const;
    float at(std::span<const float> values, const PlaneKm& at) const {
        return weighed(values, stencil(at));
    }
    static float weighed(std::span<const float> values, const Stencil& stencil) {
        const auto& [nodes, weights] = stencil;
        return values[nodes[0]] * weights[0] + values[nodes[1]] * weights[1] +
               values[nodes[2]] * weights[2] + values[nodes[3]] * weights[3];
    }
    /// By Catmull-Rom cubics, which leave no facets.
    float smoothAt(std::span<const float> values, const PlaneKm& at) const;
};

/// Calls `body(node, centre)` for every node, on the workers.
template <typename Body>
void forEachNode(const FlatLattice& lattice, const Body& body) {
    parallelBlocks(lattice.rows, 8, [&](std::int64_t begin, std::int64_t end) {
        for (auto row = static_cast<int>(begin); row < end; ++row) {
            for (int column = 0; column < lattice.columns; ++column) {
                body(row * lattice.columns + column, lattice.centre(column, row));
            }
        }
    });
}

template <typename T, typename Value>
std::vector<T> tabulate(const FlatLattice& lattice, const Value& value) {
    std::vector<T> values(lattice.size());
    forEachNode(lattice, [&](Node node, const PlaneKm& at) {
        values[node] = static_cast<T>(value(node, at));
    });
    return values;
}

/// As `globeGraph`: each node stands at a keyed place in its cell, and each square of four is cut
/// along its Delaunay diagonal. A part has the same links as the whole.
CellGraph latticeGraph(const CloseUpFrame& frame, const FlatLattice& lattice);

/// About a Gaussian blur with a standard deviation of `sigma_km`.
std::vector<float> blurred(const FlatLattice& lattice, std::vector<float> values, double sigma_km);

/// For each node the nearest flagged one, or `kNoNode` if none is flagged.
std::vector<Node> nearestFlagged(const FlatLattice& lattice, std::span<const Flag> flags);

/// The distance inside the flagged ground, negative outside, and at most `most_km` either way.
std::vector<float> insideKm(const FlatLattice& lattice, std::span<const Flag> flags,
                            double most_km);

} // namespace craton
