#include "core/history/boundaries.h"

#include "core/sphere/filters.h"
#include "core/sphere/tasks.h"

namespace craton {
namespace {

/// Motion within about 14° of the curve only slides.
constexpr double kLeastClosingShare = 0.24;
constexpr double kShortestStretchKm = 800;
constexpr double kSmoothingSteps = 5;

/// A class, and which side rides over the other.
struct Regime {
    BoundaryClass kind = BoundaryClass::Transform;
    bool right_overrides = false;

    bool operator==(const Regime&) const = default;
};

struct Run {
    Regime regime;
    int first = 0;
    int end = 0;
};

/// How much continent lies round each cell, close by and further off.
struct Surroundings {
    Field<float> close;
    Field<float> wide;
};

/// The plate with more continent near the border is the more buoyant, and rides on top.
bool rightIsLighter(const Plates& plates, const Surroundings& crust, const Border& border,
                    const Polyline& line) {
    double balance = 0;
    for (int k = 0; k < std::ssize(line); ++k) {
        const Vec3 aside = leftOf(line, k) * (700 / plates.radius_km);
        balance += crust.wide.at(Vec3(line[k] - aside)) - crust.wide.at(Vec3(line[k] + aside));
    }
    if (std::abs(balance) > 0.02 * static_cast<double>(line.size())) {
        return balance > 0;
    }
    // In the open ocean it is the slab that pulls, so the faster plate is the one that sinks.
    const Vec3& middle = line[line.size() / 2];
    return plates.plates[border.right].velocityAt(middle).norm() <
           plates.plates[border.left].velocityAt(middle).norm();
}

Regime regimeAt(const Plates& plates, const Surroundings& crust, const Border& border,
                const Polyline& line, int index, bool right_lighter) {
    const Vec3& point = line[index];
    const Vec3 left = leftOf(line, index);
    const Vec3 velocity = relativeVelocity(plates, border.left, border.right, point);
    const double closing = -velocity.dot(left);
    if (std::abs(closing) <= kLeastClosingShare * velocity.norm() + 0.5) {
        return {};
    }
    const auto continental = [&](double side) {
        const auto at = [&](double km) {
            return crust.close.at(Vec3(point + left * (side * km / plates.radius_km)));
        };
        return at(170) + at(380) > 0.85;
    };
    const bool on_left = continental(1);
    const bool on_right = continental(-1);
    if (closing < 0) {
        return {on_left && on_right ? BoundaryClass::Rift : BoundaryClass::Ridge};
    }
    if (on_left != on_right) {
        return {BoundaryClass::OceanUnderContinent, on_right};
    }
    return {on_left ? BoundaryClass::Collision : BoundaryClass::IslandArc, right_lighter};
}

/// Runs of one regime. One that is too short is shared out between those beside it.
std::vector<Run> runsOf(std::vector<Regime> regimes, int shortest) {
    while (true) {
        std::vector<Run> runs;
        for (int k = 0; k < std::ssize(regimes); ++k) {
            if (runs.empty() || runs.back().regime != regimes[k]) {
                runs.push_back({regimes[k], k});
            }
            runs.back().end = k + 1;
        }
        const auto run =
            std::ranges::min_element(runs, {}, [](const Run& r) { return r.end - r.first; });
        if (runs.size() == 1 || run->end - run->first >= shortest) {
            return runs;
        }
        const Run& before = run == runs.begin() ? *(run + 1) : *(run - 1);
        const Run& after = run + 1 == runs.end() ? before : *(run + 1);
        for (int k = run->first; k < run->end; ++k) {
            regimes[k] = 2 * k < run->first + run->end ? before.regime : after.regime;
        }
    }
}

/// Collisions and rifts are short chapters in a plate's life; trenches and ridges last.
double startOf(Key key, BoundaryClass kind, double duration_myr) {
    switch (kind) {
    case BoundaryClass::Collision:
        return duration_myr * key.uniform(0.22, 0.5);
    case BoundaryClass::Rift:
        return duration_myr * key.uniform(0.08, 0.25);
    case BoundaryClass::OceanUnderContinent:
    case BoundaryClass::IslandArc:
        return duration_myr * key.uniform(0.4, 1);
    default:
        return duration_myr;
    }
}

std::vector<Boundary> classifyBorder(Key key, const Plates& plates, const Surroundings& crust,
                                     const Border& border, double duration_myr) {
    const Polyline line =
        respaced(smoothed(border.points, kSmoothingSteps, border.closed), kBoundaryStepRad);
    if (line.size() < 3) {
        return {};
    }
    const bool right_lighter = rightIsLighter(plates, crust, border, line);
    std::vector<Regime> regimes;
    for (int k = 0; k + 1 < std::ssize(line); ++k) {
        regimes.push_back(regimeAt(plates, crust, border, line, k, right_lighter));
    }
    // Keyed by a plate's nucleus or centre, so that a date survives an edit elsewhere.
    const auto name = [&](Label index) {
        const Plate& plate = plates.plates[index];
        return plate.nucleus < 0 ? -1 - plates.plate.grid().cellAt(plate.centre) : plate.nucleus;
    };
    const Key pair = key(name(border.left))(name(border.right));
    const auto shortest =
        static_cast<int>(kShortestStretchKm / plates.radius_km / kBoundaryStepRad);
    std::vector<Boundary> boundaries;
    for (const Run& run : runsOf(regimes, shortest)) {
        Boundary boundary{run.regime.kind, border.left, border.right,
                          Polyline(line.begin() + run.first, line.begin() + run.end + 1)};
        if (run.regime.right_overrides) {
            std::swap(boundary.left, boundary.right);
            std::ranges::reverse(boundary.points);
        }
        boundary.began_myr_ago =
            startOf(pair(static_cast<int>(boundary.kind)), boundary.kind, duration_myr);
        measureClosing(plates, boundary);
        boundaries.push_back(std::move(boundary));
    }
    return boundaries;
}

} // namespace

Vec3 relativeVelocity(const Plates& plates, Label left, Label right, const Vec3& point) {
    return (plates.plates[left].velocityAt(point) - plates.plates[right].velocityAt(point)) *
           plates.radius_km;
}

void measureClosing(const Plates& plates, Boundary& boundary) {
    boundary.closing_mm_per_yr.clear();
    for (int k = 0; k < std::ssize(boundary.points); ++k) {
        const Vec3 velocity =
            relativeVelocity(plates, boundary.left, boundary.right, boundary.points[k]);
        boundary.closing_mm_per_yr.push_back(
            static_cast<float>(-velocity.dot(leftOf(boundary.points, k))));
    }
}

std::vector<Boundary> classifyBoundaries(Key key, const Plates& plates, double duration_myr) {
    const Field<float> share = asShare(plates.continental);
    Surroundings crust;
    std::vector<Border> borders;
    together([&] { borders = traceBorders(plates.plate); },
             [&] { crust.wide = blur(share, 700 / plates.radius_km); },
             [&] { crust.close = blur(share, 90 / plates.radius_km); });
    std::vector<std::vector<Boundary>> stretches(borders.size());
    parallelFor(static_cast<int>(borders.size()), [&](int index) {
        stretches[index] = classifyBorder(key, plates, crust, borders[index], duration_myr);
    });
    std::vector<Boundary> boundaries;
    for (std::vector<Boundary>& along_border : stretches) {
        std::ranges::move(along_border, std::back_inserter(boundaries));
    }
    return boundaries;
}

} // namespace craton
