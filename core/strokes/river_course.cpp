#include "core/strokes/river_course.h"

#include <unordered_map>

namespace craton {
namespace {

/// A river's widest bends stray this share of the brush's radius from the line, up to a limit.
constexpr double kBendShare = 1.1;
constexpr double kWidestBendKm = 50;
/// Its bends are this many times as long as they are wide.
constexpr double kBendLength = 7.5;

/// A river crosses water narrower than this, unless it is within an estuary's length of its end.
constexpr double kWidestFordKm = 60;
constexpr double kEstuaryKm = 140;
/// It runs the way that it was drawn unless that is uphill by more than this.
constexpr double kClearlyUphillM = 40;

/// The drawn line, with a river's bends at every scale that the grid can show.
Spine windingLine(const Trace& trace) {
    Spine spine = trace.spine(trace.cellKm() / 3);
    const double bend_km = squeezed(kBendShare * trace.stroke().radius_km, kWidestBendKm);
    const Warp warp(trace.key()("bends"), bend_km * trace.km(), kBendLength * bend_km * trace.km(),
                    3 * trace.grid().spacing(), 0.66);
    const std::vector<double> along = distancesAlong(spine.points);
    for (std::size_t k = 0; k < spine.points.size(); ++k) {
        Vec3& point = spine.points[k];
        // The ends stay where they were drawn, so that they meet what they were drawn to.
        const double from_end_km = std::min(along[k], along.back() - along[k]) / trace.km();
        const Vec3 push = trace.fromOwn(warp(trace.toOwn(point))) - point;
        point = (point + push * smoothstep(0, 2 * bend_km, from_end_km)).normalized();
    }
    return spine;
}

/// The cells under a line, without its loops.
Course cellsUnder(const Grid& grid, const Spine& spine) {
    Course course;
    std::unordered_map<Cell, std::size_t> place;
    const auto enter = [&](Cell cell, float pressure) {
        const std::size_t at = place.try_emplace(cell, course.cells.size()).first->second;
        for (; course.cells.size() > at + 1; course.cells.pop_back()) {
            place.erase(course.cells.back());
        }
        course.cells.resize(at + 1, cell);
        course.pressures.resize(at + 1, pressure);
    };
    enter(grid.cellAt(spine.points.front()), spine.pressures.front());
    for (std::size_t k = 1; k < spine.points.size(); ++k) {
        checkCancelled();
        const Vec3& point = spine.points[k];
        const auto gap = [&](Cell cell) { return (grid.centre(cell) - point).squaredNorm(); };
        while (true) {
            const Cell next = std::ranges::min(grid.neighbours(course.cells.back()), {}, gap);
            if (gap(next) >= gap(course.cells.back())) {
                break;
            }
            enter(next, spine.pressures[k]);
        }
    }
    return course;
}

/// From `first` up to but not including `end`.
struct Run {
    int first;
    int end;

    int length() const { return end - first; }
};

std::vector<Run> dryRuns(std::span<const Cell> cells, const Field<float>& height_m,
                         double cell_km) {
    std::vector<Run> runs;
    for (int k = 0; k < std::ssize(cells); ++k) {
        if (height_m[cells[k]] > 0) {
            if (runs.empty() || runs.back().end != k) {
                runs.push_back({k, k});
            }
            runs.back().end = k + 1;
        }
    }
    const auto is_short = [&](const Run& run) { return run.length() * cell_km < kEstuaryKm; };
    if (!std::ranges::all_of(runs, is_short)) {
        std::erase_if(runs, is_short);
    }
    std::vector<Run> joined;
    for (const Run& run : runs) {
        if (!joined.empty() && (run.first - joined.back().end) * cell_km < kWidestFordKm) {
            joined.back().end = run.end;
        } else {
            joined.push_back(run);
        }
    }
    return joined;
}

/// The part of a course from one cell to another, either way.
Course partOf(const Course& whole, int source, int mouth) {
    Course part;
    const int step = mouth < source ? -1 : 1;
    for (int k = source; k != mouth + step; k += step) {
        part.cells.push_back(whole.cells[k]);
        part.pressures.push_back(whole.pressures[k]);
    }
    part.drawn = part.cells.size();
    return part;
}

/// The lie of the land round a cell, which is much the same on every grid.
double broadHeightM(const Trace& trace, const Field<float>& height_m, Cell cell) {
    constexpr double kOutKm = 70;
    constexpr int kSpokes = 8;
    const Vec3 centre = trace.grid().centre(cell);
    double sum_m = 0;
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
        const Vec3 way = directionAt(centre, spoke * 360.0 / kSpokes);
        sum_m += std::max(-100.0F, height_m.at(travel(centre, way, kOutKm * trace.km())));
    }
    return sum_m / kSpokes;
}

} // namespace

Spine Course::spine(const Grid& grid, std::vector<float> values) const {
    Polyline centres;
    centres.reserve(cells.size());
    for (const Cell cell : cells) {
        centres.push_back(grid.centre(cell));
    }
    return {smoothed(std::move(centres), 1), pressures, std::move(values)};
}

std::vector<Course> drawnCourses(const Trace& trace, const Field<float>& height_m, Wear wear) {
    const Course whole = cellsUnder(trace.grid(), windingLine(trace));
    const std::vector<Cell>& cells = whole.cells;
    const auto height_of = [&](Cell cell) { return height_m[cell]; };
    const auto runs_uphill = [&](Cell from, Cell to) {
        return wear == Wear::Worn ? height_m[to] > height_m[from]
                                  : broadHeightM(trace, height_m, to) >
                                        broadHeightM(trace, height_m, from) + kClearlyUphillM;
    };
    std::vector<Course> courses;
    for (const Run& run : dryRuns(cells, height_m, trace.cellKm())) {
        const int last = run.end - 1;
        const bool starts_wet = run.first > 0;
        const bool ends_wet = run.end < std::ssize(cells);
        if (starts_wet && ends_wet && run.length() > 1) {
            const auto highest = std::ranges::max_element(cells.begin() + run.first,
                                                          cells.begin() + last, {}, height_of);
            const auto divide = static_cast<int>(highest - cells.begin());
            courses.push_back(partOf(whole, divide, run.first));
            courses.push_back(partOf(whole, divide + 1, last));
        } else if (starts_wet || (!ends_wet && runs_uphill(cells[run.first], cells[last]))) {
            courses.push_back(partOf(whole, last, run.first));
        } else {
            courses.push_back(partOf(whole, run.first, last));
        }
    }
    return courses;
}

} // namespace craton
