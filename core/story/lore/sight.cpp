#include "core/story/lore/sight.h"

#include "core/story/lore/underfoot.h"

namespace craton {
namespace {

/// Light curves this much as sharply as the ground does: the surveyors' usual coefficient.
constexpr double kRefraction = 0.13;
constexpr double kOwnCells = 1.5;
constexpr int kMostSteps = 1500;

} // namespace

SightLine sightLine(const World& world, const Vec3& from, const Vec3& to, SightEnds ends) {
    const lore::GroundReader reader(world);
    const lore::Underfoot start = reader.at(from);
    const lore::Underfoot end = reader.at(to);
    SightLine line{.clear = true,
                   .distance_km = reader.kmBetween(from, to),
                   .obstacle = from,
                   .obstacle_m = start.levelM(),
                   .eye_level_m = start.levelM() + ends.eye_m,
                   .target_level_m = end.levelM() + ends.target_m};
    const double distance_m = 1000 * line.distance_km;
    if (distance_m < 1) {
        return line;
    }
    // On a planet this much larger, the ray is straight.
    const double radius_m = 1000 * reader.planet().radius_km / (1 - kRefraction);
    const auto slope_to = [&](double level_m, double away_m) {
        return (level_m - square(away_m) / (2 * radius_m) - line.eye_level_m) / away_m;
    };

    const double step_km = 0.5 * std::min(start.cell_km, end.cell_km);
    const int steps =
        static_cast<int>(std::clamp<double>(line.distance_km / step_km, 8, kMostSteps));
    const Vec3 across = tangentPart(from, to);
    const Vec3 way = across.norm() > 1e-12 ? across.normalized() : eastAt(from);
    const double floor_m = std::min(start.levelM(), end.levelM());
    double steepest = -std::numeric_limits<double>::infinity();
    for (int step = 1; step < steps; ++step) {
        const double away_km = line.distance_km * step / steps;
        const Vec3 point = travel(from, way, reader.radOf(away_km));
        double level_m = reader.at(point).levelM();
        // The grid blunts a summit, and its own shoulder should not hide it.
        if (line.distance_km - away_km < kOwnCells * end.cell_km && level_m <= end.levelM() + 1) {
            level_m = std::min(level_m, floor_m);
        }
        if (const double slope = slope_to(level_m, 1000 * away_km); slope > steepest) {
            steepest = slope;
            line.obstacle = point;
            line.obstacle_km = away_km;
            line.obstacle_m = level_m;
        }
    }
    const double spare = slope_to(line.target_level_m, distance_m) - steepest;
    line.clear = spare >= 0;
    line.clearance_m = spare * distance_m;
    line.obstacle_over_m = -spare * 1000 * line.obstacle_km;

    const auto horizon_m = [&](double level_m) {
        return std::sqrt(2 * radius_m * std::max(0.0, level_m - floor_m));
    };
    line.below_horizon =
        !line.clear && horizon_m(line.eye_level_m) + horizon_m(line.target_level_m) < distance_m;
    return line;
}

Vec3 summitNear(const World& world, const Vec3& point, double reach_km) {
    constexpr int kSteps = 12;
    const lore::GroundReader reader(world);
    const Vec3 east = eastAt(point) * reader.radOf(reach_km) / kSteps;
    const Vec3 north = point.cross(east);
    Vec3 summit = point;
    double highest_m = reader.heightM(point);
    for (int y = -kSteps; y <= kSteps; ++y) {
        for (int x = -kSteps; x <= kSteps; ++x) {
            if (x * x + y * y > kSteps * kSteps) {
                continue;
            }
            const Vec3 tried = (point + east * x + north * y).normalized();
            if (const double height_m = reader.heightM(tried); height_m > highest_m) {
                highest_m = height_m;
                summit = tried;
            }
        }
    }
    return summit;
}

double surfaceLevelM(const World& world, const Vec3& point) {
    return lore::GroundReader(world).at(point).levelM();
}

} // namespace craton
