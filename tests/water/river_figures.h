#pragma once

// Measures of a river network, for the tests and for tests/bench/measure_rivers. They read only
// what `waterOf` returns.

#include "core/surface/water.h"

#include <set>
#include <unordered_map>

namespace craton {

inline int uphillRivers(const Water& water) {
    return static_cast<int>(std::ranges::count_if(water.rivers, [](const River& river) {
        return !std::ranges::is_sorted(river.level_m, std::greater<>());
    }));
}

/// Pairs of segments that cross. Sharing an end is not crossing.
inline int riverCrossings(const Water& water) {
    using Segment = const Vec3*;
    const auto straddles = [](Segment a, Segment b) {
        const Vec3 normal = a[0].cross(a[1] - a[0]);
        return normal.dot(b[0] - a[0]) * normal.dot(b[1] - a[0]) < 0;
    };
    const auto cross = [&](Segment a, Segment b) {
        const bool joined = a[0] == b[0] || a[0] == b[1] || a[1] == b[0] || a[1] == b[1];
        return !joined && straddles(a, b) && straddles(b, a);
    };
    // Segments are far shorter than these bins, so two that cross start in bins that touch.
    const Grid bins(std::max(1, water.lake.grid().side() / 8) * 4);
    std::unordered_map<Cell, std::vector<Segment>> seen;
    int crossings = 0;
    for (const River& river : water.rivers) {
        for (std::size_t k = 0; k + 1 < river.points.size(); ++k) {
            const Segment segment = &river.points[k];
            const Cell bin = bins.cellAt(*segment);
            for (const Segment other : seen[bin]) {
                crossings += cross(segment, other) ? 1 : 0;
            }
            seen[bin].push_back(segment);
            for (const Cell next : bins.ring(bin)) {
                seen[next].push_back(segment);
            }
        }
    }
    return crossings;
}

/// Rivers whose last point is not on what they claim to end in.
inline int wronglyEndedRivers(const Water& water, const Field<float>& height_m) {
    const auto key = [](const Vec3& point) { return std::array{point.x(), point.y(), point.z()}; };
    std::set<std::array<double, 3>> on_rivers;
    for (const River& river : water.rivers) {
        for (std::size_t k = 0; k + 1 < river.points.size(); ++k) {
            on_rivers.insert(key(river.points[k]));
        }
    }
    return static_cast<int>(std::ranges::count_if(water.rivers, [&](const River& river) {
        const Cell end = height_m.grid().cellAt(river.points.back());
        switch (river.ends) {
        case RiverEnd::Sea:
            return height_m[end] > 0;
        case RiverEnd::Lake:
            return water.lake[end] < 0;
        case RiverEnd::River:
            return !on_rivers.contains(key(river.points.back()));
        case RiverEnd::Sink:
            break;
        }
        return std::ranges::any_of(height_m.grid().neighbours(end),
                                   [&](Cell next) { return height_m[next] < height_m[end]; });
    }));
}

inline double largestBasinShare(const Water& water, const Field<float>& height_m,
                                double radius_km) {
    const double land_km2 =
        4 * kPi * square(radius_km) *
        globalMean(height_m.grid(), [&](Cell cell) { return height_m[cell] > 0; });
    return std::ranges::max(water.drainage_km2.values()) / land_km2;
}

/// The slope of log length on log basin area. It leaves out basins of under 20 cells, whose length
/// is mostly rounding, and rivers that start at a lake, whose basins lie mostly above it.
inline double hackExponent(const Water& water, double radius_km) {
    const double cell_km2 = 4 * kPi * square(radius_km) / water.lake.size();
    Eigen::Matrix2d moments = Eigen::Matrix2d::Zero();
    Eigen::Vector2d sums = Eigen::Vector2d::Zero();
    for (const River& river : water.rivers) {
        if (river.basin_km2 >= 20 * cell_km2 && water.lake.nearest(river.points.front()) < 0) {
            const Eigen::Vector2d terms(1, std::log(river.basin_km2));
            moments += terms * terms.transpose();
            sums += terms * std::log(river.length_km);
        }
    }
    return (moments.inverse() * sums)[1];
}

/// The length-weighted mean of cos(`fold` θ), where θ is the angle of `span` segments to the
/// nearest grid line, taking the rows and the columns in turn. With a `fold` of 4 it is 1 for flow
/// along the grid, -1 along its diagonals, and 0 for no preference.
inline double gridBias(const Water& water, int fold, std::size_t span) {
    double sum = 0;
    double length = 0;
    for (const River& river : water.rivers) {
        for (std::size_t k = 0; k + span < river.points.size(); ++k) {
            const Vec3 step = river.points[k + span] - river.points[k];
            const FacePoint at = locate(river.points[k]);
            for (const FacePoint& ahead :
                 {FacePoint{at.face, at.u + 1e-6, at.v}, FacePoint{at.face, at.u, at.v + 1e-6}}) {
                const Vec3 line = pointAt(ahead) - pointAt(at);
                sum += step.norm() *
                       std::cos(fold * std::atan2(line.cross(step).norm(), line.dot(step)));
                length += step.norm();
            }
        }
    }
    return sum / length;
}

/// The share of the globe that is land on both grids or sea on both.
inline double landAgreement(const Field<float>& draft_m, const Field<float>& final_m) {
    const Grid& grid = final_m.grid();
    return globalMean(grid, [&](Cell cell) {
        return (final_m[cell] > 0) == (draft_m.nearest(grid.place(cell)) > 0);
    });
}

/// Of the draft's ten largest rivers with a mouth of their own, how many have one of at least a
/// third of their discharge ending within 300 km in the final world.
inline int mouthsKept(const Water& draft, const Water& final_water, double radius_km) {
    int tried = 0;
    int kept = 0;
    for (const River& river : draft.rivers) {
        if (river.ends == RiverEnd::River || tried++ >= 10) {
            continue;
        }
        kept += std::ranges::any_of(
                    final_water.rivers,
                    [&](const River& other) {
                        return other.ends != RiverEnd::River &&
                               other.discharge_m3s.back() >= river.discharge_m3s.back() / 3 &&
                               angleBetween(other.points.back(), river.points.back()) * radius_km <=
                                   300;
                    })
                    ? 1
                    : 0;
    }
    return kept;
}

} // namespace craton
