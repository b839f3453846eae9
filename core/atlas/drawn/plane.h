#pragma once

#include <QPolygonF>
#include <QRectF>

#include <algorithm>
#include <vector>

namespace craton::drawn {

/// Nodes at equal steps over a part of a sheet, row by row.
struct Mesh {
    QPointF origin;
    double step_pt = 1;
    int columns = 0;
    int rows = 0;

    int count() const { return columns * rows; }
    QPointF position(int node) const {
        const int row = node / columns;
        return origin + QPointF(node % columns, row) * step_pt;
    }
    QRectF bounds() const { return {origin, position(count() - 1)}; }
    int nearest(QPointF at) const {
        const QPointF steps = (at - origin) / step_pt + QPointF(0.5, 0.5);
        return static_cast<int>(std::clamp(steps.y(), 0.0, rows - 1.0)) * columns +
               static_cast<int>(std::clamp(steps.x(), 0.0, columns - 1.0));
    }

    /// The node above and left of a position, and the shares of a step beyond it.
    struct Square {
        int node;
        double across;
        double down;
    };
    Square squareAt(QPointF at) const {
        const double x = std::clamp((at.x() - origin.x()) / step_pt, 0.0, columns - 1.001);
        const double y = std::clamp((at.y() - origin.y()) / step_pt, 0.0, rows - 1.001);
        const auto column = static_cast<int>(x);
        const auto row = static_cast<int>(y);
        return {row * columns + column, x - column, y - row};
    }
};

/// A number at each node of a mesh.
struct Plane {
    Plane() = default;
    explicit Plane(const Mesh& over, float value = 0) : mesh(over), values(over.count(), value) {}

    float& operator[](int node) { return values[node]; }
    float operator[](int node) const { return values[node]; }
    /// Bilinear, and constant beyond the edges.
    double at(QPointF position) const {
        const auto [node, across, down] = mesh.squareAt(position);
        const float* const upper = &values[node];
        const float* const lower = upper + mesh.columns;
        return (upper[0] + (upper[1] - upper[0]) * across) * (1 - down) +
               (lower[0] + (lower[1] - lower[0]) * across) * down;
    }
    /// For each point.
    QPointF slopeAt(QPointF position) const;

    Mesh mesh;
    std::vector<float> values;
};

/// The plane of `value(node)`.
template <typename Value>
Plane planeOf(const Mesh& mesh, const Value& value) {
    Plane plane(mesh);
    for (int node = 0; node < mesh.count(); ++node) {
        plane[node] = static_cast<float>(value(node));
    }
    return plane;
}

/// A Gaussian blur.
Plane blurred(Plane plane, double sigma_pt);

/// The lines along which the plane has a level. A closed one repeats its first point.
std::vector<QPolygonF> contoursOf(const Plane& plane, float level);

/// The distance in points to the nearest point of any line. Their steps must be about a mesh's.
Plane distancesTo(const std::vector<QPolygonF>& lines, const Mesh& mesh);

/// Gives `value` to the nodes inside a polygon.
void flood(Plane& plane, const QPolygonF& polygon, float value);

} // namespace craton::drawn
