#pragma once

#include "core/sphere/geometry.h"

namespace craton {

struct World;

/// Heights above the ground, or above the water that covers it.
struct SightEnds {
    /// Someone on a roof, a wall or a deck.
    double eye_m = 10;
    double target_m = 0;
};

/// A straight look from one point to another, over the curve of the planet.
struct SightLine {
    bool clear = false;
    double distance_km = 0;
    /// How far the target stands above all that lies between. Negative by as much as it would have
    /// to rise to be seen.
    double clearance_m = 0;

    /// The ground between that stands highest as the eye sees it, whether or not it blocks the
    /// view.
    Vec3 obstacle = Vec3::UnitZ();
    double obstacle_km = 0;
    /// Above the sea.
    double obstacle_m = 0;
    /// How far that ground stands above the line. Negative where the line passes over it.
    double obstacle_over_m = 0;
    /// The target would be hidden even if all between were as low as the lower of the two ends.
    bool below_horizon = false;

    /// Above the sea: the eye, and the top of the target.
    double eye_level_m = 0;
    double target_level_m = 0;
};

/// Over the simulated ground, and a close-up's where there is one. Air bends light round the planet
/// as on Earth, and is taken to be clear. It takes well under a millisecond.
SightLine sightLine(const World& world, const Vec3& from, const Vec3& to, SightEnds ends = {});

/// The highest ground within `reach_km`. A peak's mark is seldom exactly on its top.
Vec3 summitNear(const World& world, const Vec3& point, double reach_km = 12);

/// The height of the land, or of the sea or lake over it, as `sightLine` takes it.
double surfaceLevelM(const World& world, const Vec3& point);

} // namespace craton
