#include "core/relief/volcanoes.h"

#include "core/model/planet.h"
#include "core/relief/faults.h"
#include "core/sphere/noise.h"
#include "core/sphere/sweep.h"

namespace craton {
namespace {

/// Earth has about 10,000 seamounts of 1,000 m or more (Harris and others 2014).
constexpr double kSeamountsOnEarthSizedGlobe = 19000;
constexpr double kContinentalArcKm = 290;

struct Cone {
    Vec3 at;
    double height_m = 0;
    double radius_km = 0;
    /// Waves cut it off here.
    double ceiling_m = 1e4;
};

void addArcCones(Key key, const Boundary& boundary, double km, std::vector<Cone>& cones) {
    const bool islands = boundary.kind == BoundaryClass::IslandArc;
    const Noise gaps(key("gaps"), 2200 * km);
    const Polyline line = respaced(boundary.points, 65 * km);
    for (int k = 2; k + 2 < std::ssize(line); ++k) {
        const Key cone = key(boundary.left)(boundary.right)(k);
        const double behind_km =
            (islands ? kIslandArcKm : kContinentalArcKm) + cone("behind").uniform(-22, 22);
        const Vec3 at = travel(line[k], leftOf(line, k), behind_km * km);
        if (cone("built").uniform() < 0.72 + gaps(at)) {
            const double height_m =
                mix(700.0, islands ? 3300.0 : 2400.0, square(cone("height").uniform()));
            cones.push_back({travel(at, cone("aside").direction(at), 15 * km), height_m,
                             height_m / (islands ? 58 : 75)});
        }
    }
}

void addHotSpotCones(const Setting& setting, const History& history, std::vector<Cone>& cones) {
    for (const Volcano& volcano : history.volcanoes) {
        if (setting.inland_km.at(volcano.at) > 0) {
            const double height_m = 0.36 * volcano.height_m / (1 + volcano.age_myr / 6);
            cones.push_back({volcano.at, height_m, 25 + height_m / 60});
        } else {
            // An island lasts some ten million years, and then goes down with the cooling floor.
            const double ceiling_m = 3600 * portable::exp(-volcano.age_myr / 7) -
                                     230 * std::sqrt(std::max(0.0, volcano.age_myr - 9));
            cones.push_back({volcano.at, volcano.height_m, 25 + volcano.height_m / 68, ceiling_m});
        }
    }
}

/// Their heights fall off exponentially (Smith and Jordan 1988), and they stand in swarms.
void addSeamounts(Key key, const Setting& setting, double km, std::vector<Cone>& cones) {
    const Noise swarms(key("swarms"), 3200 * km, 380 * km, 0.7);
    const auto count = static_cast<int>(kSeamountsOnEarthSizedGlobe / square(km * kEarthRadiusKm));
    for (int index = 0; index < count; ++index) {
        const Key seamount = key(index);
        const Vec3 at = seamount("at").point();
        const double swarm = smoothstep(-0.35, 0.75, swarms(at));
        if (seamount("built").uniform() > 0.08 + swarm || setting.inland_km.at(at) > -200) {
            continue;
        }
        // Old, thick plate can carry a taller load.
        const double scale_m = mix(380.0, 950.0, swarm) *
                               mix(0.55, 1.0, smoothstep(0, 60, setting.floor_age_myr.at(at)));
        const double height_m =
            std::min(5600.0, 600 - scale_m * portable::log(1 - seamount("height").uniform()));
        cones.push_back({at, height_m, 12 + height_m / 75, seamount("top").uniform(-1500, 500)});
    }
}

} // namespace

void buildVolcanoes(Key key, const Setting& setting, const History& history,
                    double planet_radius_km, Relief& relief) {
    const double km = 1 / planet_radius_km;
    const Grid& grid = relief.height_m.grid();
    std::vector<Cone> cones;
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.subducts()) {
            addArcCones(key("arcs"), boundary, km, cones);
        }
    }
    addHotSpotCones(setting, history, cones);
    addSeamounts(key("seamounts"), setting, km, cones);

    // Cones that overlap stand on the same ground, not on each other.
    Field<float> built_m(grid);
    const Noise flanks(key("flanks"), 70 * km, 2.2 * grid.spacing(), 0.6);
    for (const Cone& cone : cones) {
        checkCancelled();
        // A grid too coarse for a cone shows it wider and lower, with the same volume.
        const double radius = std::sqrt(square(cone.radius_km * km) + square(grid.spacing()));
        const double height_m = cone.height_m * square(cone.radius_km * km / radius);
        forCellsNear(
            grid, cone.at, std::min(0.45, 1.25 * radius), [&](Cell cell, const Vec3& point) {
                const double reach = (point - cone.at).norm() / radius * (1 + 0.2 * flanks(point));
                const double inward = std::max(0.0, 1 - reach);
                const double rise_m = std::min(height_m * inward * (0.45 + 0.55 * inward),
                                               cone.ceiling_m - relief.height_m[cell]);
                built_m[cell] = std::max(built_m[cell], static_cast<float>(rise_m));
            });
    }
    forEachCell(grid, [&](Cell cell) {
        relief.height_m[cell] += built_m[cell];
        relief.uplift_m_per_myr[cell] += 0.1F * built_m[cell];
    });
}

} // namespace craton
