#pragma once

// What is promised of a close-up, measured from its stored result alone.

#include "core/closeup/closeup.h"
#include "core/pipeline/world.h"
#include "core/strokes/stroke_shape.h"

#include <ranges>
#include <set>

namespace craton {

/// The share of the dry land from which water could not run to any of the eight cells round it.
inline double pitShare(const CloseUpGround& closeup) {
    const FlatLattice lattice = closeup.lattice();
    const auto surface_m = [&](Node node) {
        return closeup.lake[node] >= 0 ? closeup.lakes[closeup.lake[node]].level_m
                                       : double{closeup.height_m[node]};
    };
    double land = 0;
    double pits = 0;
    for (Node node = 0; node < lattice.size(); ++node) {
        if (!lattice.isEdge(node) && closeup.height_m[node] > 0 && closeup.lake[node] < 0) {
            ++land;
            pits += std::ranges::none_of(
                        lattice.ring(node),
                        [&](Node beside) { return surface_m(beside) < surface_m(node); })
                        ? 1
                        : 0;
        }
    }
    return pits / std::max(land, 1.0);
}

/// The share of the world's cells in the frame that are land or sea as before: by the close-up's
/// mean height in each, and by what most of it is.
inline std::array<double, 2> coastAgreement(const World& world, const CloseUpGround& closeup) {
    const FlatLattice lattice = closeup.lattice();
    const Grid& grid = world.ground().grid();
    std::map<Cell, std::array<double, 2>> sums;
    for (Node node = 0; node < lattice.size(); ++node) {
        auto& sum = sums[grid.cellAt(closeup.frame.toGlobe(lattice.centre(node)))];
        sum[0] += closeup.height_m[node];
        sum[1] += closeup.height_m[node] > 0 ? 1 : -1;
    }
    std::erase_if(sums,
                  [&](const auto& sum) { return !closeup.frame.holds(grid.centre(sum.first)); });
    std::array<double, 2> agreeing{};
    for (const auto& [cell, sum] : sums) {
        for (int way = 0; way < 2; ++way) {
            // A lake's bed may lie below the sea's level.
            const bool is_land = world.ground()[cell] > 0 || world.surface->water.lake[cell] >= 0;
            agreeing[way] += (sum[way] > 0) == is_land ? 1 : 0;
        }
    }
    return {agreeing[0] / std::ssize(sums), agreeing[1] / std::ssize(sums)};
}

struct Crossing {
    PlaneKm at;
    bool enters;
    float discharge_m3s;
};

inline std::vector<Crossing> crossingsAmong(const std::vector<River>& rivers,
                                            const CloseUpFrame& frame) {
    // A hair outside, since the joined lines have a point on the edge itself.
    const auto is_inside = [&](const Vec3& point) {
        return frame.outKm(point) < frame.spanKm() / 2 + 0.01;
    };
    std::vector<Crossing> found;
    for (const River& river : rivers) {
        for (std::size_t k = 0; k + 1 < river.points.size(); ++k) {
            std::array ends{river.points[k], river.points[k + 1]};
            const bool enters = is_inside(ends[1]);
            if (is_inside(ends[0]) == enters) {
                continue;
            }
            for (int halving = 0; halving < 20; ++halving) {
                const Vec3 middle = (ends[0] + ends[1]).normalized();
                ends.at(is_inside(middle) == enters ? 1 : 0) = middle;
            }
            found.push_back({frame.toPlane(ends[0]), enters, river.discharge_m3s[k]});
        }
    }
    return found;
}

/// How the world's rivers fare where they cross the outer edge of a close-up's margin.
struct Crossings {
    int count = 0;
    /// Those that the finest rivers cross within a kilometre, the same way and in one line, with
    /// the same discharge to 1%.
    int kept = 0;
    /// Of those that leave: the close-up's own discharge over the world's, before it is settled.
    std::vector<double> own_ratios;
};

inline Crossings crossingsOf(const World& world, const CloseUpGround& closeup) {
    const CloseUpFrame& frame = closeup.frame;
    const std::vector<Crossing> finest = crossingsAmong(world.rivers(), frame);
    // A line that is joined to the close-up's does not end on the edge, unless in a lake.
    std::vector<PlaneKm> loose_ends;
    for (const River& river : world.rivers()) {
        for (const Vec3& end : {river.points.front(), river.points.back()}) {
            if (std::abs(frame.outKm(end) - frame.spanKm() / 2) < 0.01 &&
                closeup.lake[closeup.lattice().nodeAt(frame.toPlane(end))] < 0) {
                loose_ends.push_back(frame.toPlane(end));
            }
        }
    }
    Crossings result;
    for (const Crossing& before : crossingsAmong(world.surface->water.rivers, frame)) {
        ++result.count;
        const auto is_near = [&](const PlaneKm& at) { return (at - before.at).norm() < 1; };
        const bool kept = std::ranges::any_of(finest, [&](const Crossing& after) {
            return is_near(after.at) && after.enters == before.enters &&
                   std::abs(after.discharge_m3s - before.discharge_m3s) <=
                       0.01 * before.discharge_m3s;
        });
        result.kept += kept && std::ranges::none_of(loose_ends, is_near) ? 1 : 0;
        for (const River& own : closeup.rivers) {
            if (!before.enters && (frame.toPlane(own.points.back()) - before.at).norm() <
                                      2 * closeup.lattice().cellKm()) {
                result.own_ratios.push_back(own.discharge_m3s.back() / before.discharge_m3s);
                break;
            }
        }
    }
    std::ranges::sort(result.own_ratios);
    return result;
}

/// What differs between two close-ups of one frame, further than `within_km` from some strokes.
struct DistantChange {
    /// Cells that were land and are sea, or the other way round.
    int coast = 0;
    /// Points of streams with none beside them in the other, that are not downstream of the
    /// strokes.
    int streams = 0;
    /// The same nearer than that, or downstream.
    int near_streams = 0;
};

inline DistantChange distantChange(const CloseUpGround& before, const CloseUpGround& after,
                                   std::span<const Stroke> strokes, double within_km) {
    const FlatLattice lattice = before.lattice();
    const CloseUpFrame& frame = before.frame;
    const auto is_far = [&](const Vec3& point) {
        return std::ranges::all_of(strokes, [&](const Stroke& stroke) {
            return touchOf(stroke, point).distance_rad * frame.planetKm() > within_km;
        });
    };
    const auto node_of = [&](const Vec3& point) { return lattice.nodeAt(frame.toPlane(point)); };
    DistantChange change;
    for (Node node = 0; node < lattice.size(); ++node) {
        if ((before.height_m[node] > 0) != (after.height_m[node] > 0)) {
            change.coast += is_far(frame.toGlobe(lattice.centre(node))) ? 1 : 0;
        }
    }
    for (const auto& [own, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        std::vector<Flag> wet(lattice.size());
        for (const River& river : other->rivers) {
            std::ranges::for_each(river.points,
                                  [&](const Vec3& point) { wet[node_of(point)] = 1; });
        }
        // A tributary is smaller than its river, so going up in size goes downstream.
        std::set<Node> fed;
        for (const River& river : std::views::reverse(own->rivers)) {
            bool is_downstream = false;
            for (const Vec3& point : river.points) {
                const Node node = node_of(point);
                is_downstream = is_downstream || fed.contains(node) || !is_far(point);
                if (!lattice.isEdge(node) && wet[node] == 0 &&
                    std::ranges::none_of(lattice.ring(node),
                                         [&](Node beside) { return wet[beside] != 0; })) {
                    ++(is_downstream ? change.near_streams : change.streams);
                }
            }
            if (is_downstream) {
                fed.insert(node_of(river.points.back()));
            }
        }
    }
    return change;
}

/// The furthest that any part of a line lies from the nearest of some points.
inline double furthestKm(std::span<const Vec3> line, std::span<const Vec3> points,
                         double planet_km) {
    double furthest_km = 0;
    for (const Vec3& on_line : respaced(line, 1 / planet_km)) {
        double nearest = 4;
        for (const Vec3& point : points) {
            nearest = std::min(nearest, (point - on_line).squaredNorm());
        }
        furthest_km = std::max(furthest_km, std::sqrt(nearest) * planet_km);
    }
    return furthest_km;
}

/// The points halfway between the cells of land and the cells of sea beside them.
inline Polyline coastOf(const CloseUpGround& closeup) {
    const FlatLattice lattice = closeup.lattice();
    Polyline coast;
    for (Node node = 0; node < lattice.size(); ++node) {
        for (const Node beside : {node + 1, node + lattice.side}) {
            if (!lattice.isEdge(node) &&
                (closeup.height_m[node] > 0) != (closeup.height_m[beside] > 0)) {
                coast.push_back(
                    closeup.frame.toGlobe((lattice.centre(node) + lattice.centre(beside)) / 2));
            }
        }
    }
    return coast;
}

/// Points 100 m apart along the streams that reach `least_m3s`.
inline Polyline streamsOf(const CloseUpGround& closeup, float least_m3s) {
    Polyline points;
    for (const River& river : closeup.rivers) {
        if (river.discharge_m3s.back() >= least_m3s) {
            std::ranges::copy(respaced(river.points, 0.1 / closeup.frame.planetKm()),
                              std::back_inserter(points));
        }
    }
    return points;
}

/// A stroke through places on a frame's plane.
inline Stroke strokeOn(const CloseUpFrame& frame, int id, std::string tool, double radius_km,
                       const std::vector<PlaneKm>& places) {
    Stroke stroke{id, std::move(tool), radius_km};
    for (const PlaneKm& at : places) {
        stroke.points.push_back(latLonOf(frame.toGlobe(at)));
    }
    return stroke;
}

} // namespace craton
