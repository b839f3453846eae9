#pragma once

#include "core/sphere/field.h"

#include <QPointF>

#include <cmath>
#include <limits>

namespace craton::naming {

/// A small flat raster. Cell (x, y) has its centre at exactly (x, y).
template <typename T>
struct Plot {
    int width = 0;
    int height = 0;
    std::vector<T> values;

    Plot() = default;
    Plot(int columns, int rows, const T& value = {})
        : width(columns), height(rows), values(static_cast<std::size_t>(columns) * rows, value) {}

    int count() const { return width * height; }
    T& operator[](int index) { return values[index]; }
    const T& operator[](int index) const { return values[index]; }
    bool has(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    QPointF placeOf(int index) const { return QPoint(index % width, index / width); }
    /// -1 outside.
    int indexAt(QPointF place) const {
        const double x = place.x() + 0.5;
        const double y = place.y() + 0.5;
        const bool is_inside = x >= 0 && y >= 0 && x < width && y < height;
        return is_inside ? static_cast<int>(y) * width + static_cast<int>(x) : -1;
    }
};

/// A plot of the same shape, with `value(index)` in each cell.
template <typename T, typename Other, typename Value>
Plot<T> plotLike(const Plot<Other>& shape, const Value& value) {
    Plot<T> plot(shape.width, shape.height);
    for (int index = 0; index < plot.count(); ++index) {
        plot[index] = static_cast<T>(value(index));
    }
    return plot;
}

inline double lengthOf(QPointF step) {
    return std::sqrt(step.x() * step.x() + step.y() * step.y());
}

/// Bilinear, and `beyond` outside.
inline float valueAt(const Plot<float>& plot, QPointF place, float beyond) {
    const bool is_inside = place.x() >= 0 && place.y() >= 0 && place.x() < plot.width - 1 &&
                           place.y() < plot.height - 1;
    if (!is_inside) {
        return beyond;
    }
    const auto x = static_cast<int>(place.x());
    const auto y = static_cast<int>(place.y());
    const auto right = static_cast<float>(place.x() - x);
    const float* above = &plot[y * plot.width + x];
    const float* below = above + plot.width;
    return mix(mix(above[0], above[1], right), mix(below[0], below[1], right),
               static_cast<float>(place.y() - y));
}

Plot<float> blurred(Plot<float> plot, double sigma_cells);

/// The distance in cells to the edge of the flagged cells, which is negative outside them. The
/// plot's own edge does not count.
Plot<float> depthIn(const Plot<Flag>& inside);

inline constexpr float kBarrier = std::numeric_limits<float>::infinity();

/// The cheapest ways out from some cells.
struct Ways {
    /// `kBarrier` where none leads.
    Plot<float> cost;
    /// The cell before, or -1.
    Plot<int> from;

    /// From a start to `end`.
    std::vector<int> wayTo(int end) const;
    int farthest() const;
};

/// Crossing a cell costs its toll. It stops at `limit`, or on reaching `goal`.
Ways waysFrom(std::span<const int> starts, const Plot<float>& toll, float limit = kBarrier,
              int goal = -1);

/// A square plot laid on the ground, true in distance and bearing from its middle.
class Chart {
public:
    Chart() = default;
    Chart(const Vec3& centre, double radius_rad, int side);
    /// One that holds all the points, with `margin_rad` to spare.
    static Chart round(std::span<const Vec3> points, double margin_rad, int side);

    const Vec3& centre() const { return centre_; }
    double radiusRad() const { return cell_rad_ * side_ / 2; }
    double cellRad() const { return cell_rad_; }
    Vec3 pointAt(QPointF place) const;
    QPointF placeOf(const Vec3& point) const;

    template <typename T, typename Value>
    Plot<T> survey(const Value& value) const {
        Plot<T> plot(side_, side_);
        for (int index = 0; index < plot.count(); ++index) {
            plot[index] = static_cast<T>(value(pointAt(plot.placeOf(index))));
        }
        return plot;
    }
    int side() const { return side_; }

private:
    Vec3 centre_ = Vec3::UnitX();
    Vec3 east_ = Vec3::UnitY();
    Vec3 north_ = Vec3::UnitZ();
    double cell_rad_ = 1;
    int side_ = 0;
};

} // namespace craton::naming
