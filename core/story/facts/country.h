#pragma once

#include "core/pipeline/world.h"

#include <mutex>
#include <unordered_map>

// What lies at a point, as a fact means it. Inside a close-up, that close-up's ground counts.

namespace craton::checking {

/// Nothing that a fact lacks is looked for further off than this.
inline constexpr double kFarthestKm = 3000;

/// An index into `World::lakes`, or -1.
int lakeAt(const World& world, const Vec3& point);
bool isSea(const World& world, const Vec3& point);
bool isDryLand(const World& world, const Vec3& point);
bool isDesert(const World& world, const Vec3& point);
Biome biomeAt(const World& world, const Vec3& point);

/// How close a place must be to count as on a coast or a river: a walk of an hour or two, or one
/// cell of a coarse world.
double closeByKm(const World& world, const Vec3& point);
double kmBetween(const World& world, const Vec3& one, const Vec3& other);
/// The point so far from `from` on the way to `to`.
Vec3 towards(const World& world, const Vec3& from, const Vec3& to, double distance_km);
/// Of the way from one point to the other at its middle, on the turned map.
double bearingDeg(const World& world, const Vec3& from, const Vec3& to);

using PointTest = std::function<bool(const Vec3&)>;

/// Tries points in widening rings, which lie 3% of their radius apart when far out.
std::optional<Vec3> nearestWhere(const World& world, const Vec3& point, double reach_km,
                                 const PointTest& test);

/// Tells islands from continents, and remembers its answers. Any thread may ask.
class Landmasses {
public:
    explicit Landmasses(const World& world) : world_(world) {}

    /// The area of the island that holds a point. Nothing for water or a continent.
    std::optional<double> islandKm2(const Vec3& point) const;

private:
    /// 0 for a continent.
    double floodFrom(Cell start) const;

    const World& world_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<Cell, double> known_km2_;
    /// The same for the nodes of each close-up.
    mutable std::map<const CloseUpGround*, std::vector<float>> known_in_closeup_km2_;
};

} // namespace craton::checking
