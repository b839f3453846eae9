#pragma once

#include "tests/atlas/sample_world.h"

#include <QTest>

// A round continent whose features are known exactly.

namespace craton {

struct MadeDisc {
    LatLon centre;
    double radius_deg = 0;

    /// Negative outside.
    double depthDeg(const Vec3& point) const {
        return radius_deg - degrees(angleBetween(point, pointAt(centre)));
    }
};

inline constexpr MadeDisc kContinent{{0, 0}, 30};
inline constexpr MadeDisc kIsland{{0, 40}, 4};
inline constexpr MadeDisc kLake{{15, 18}, 2.5};
inline constexpr MadeDisc kDesert{{0, -22}, 5};
/// A strait runs due south from it to the ocean.
inline constexpr MadeDisc kGulf{{-16, 0}, 6};
/// From 10°S to 10°N.
inline constexpr double kRidgeLonDeg = -12;

inline River madeRiver(const std::function<LatLon(double)>& at, int steps, float discharge_m3s) {
    River river;
    for (int step = 0; step <= steps; ++step) {
        river.points.push_back(pointAt(at(static_cast<double>(step) / steps)));
        river.discharge_m3s.push_back(discharge_m3s);
        river.level_m.push_back(0);
    }
    river.length_km = lengthOf(river.points) * kEarthRadiusKm;
    return river;
}

/// Its great river winds south along 10°E, and a brook joins it on the equator from the east.
inline const std::shared_ptr<const World>& madeLand() {
    static const auto world = [] {
        const BareWorld bare(1024, [](const Vec3& point) {
            const LatLon at = latLonOf(point);
            const double strait_deg =
                at.lat_deg < kGulf.centre.lat_deg ? std::abs(at.lon_deg) - 0.7 : 90;
            const double inland_deg =
                std::max(std::min({kContinent.depthDeg(point), -kGulf.depthDeg(point), strait_deg}),
                         kIsland.depthDeg(point));
            const double ridge = std::exp(-square(at.lon_deg - kRidgeLonDeg)) *
                                 smoothstep(12, 9, std::abs(at.lat_deg));
            return 200 * std::clamp(inland_deg, -1.0, 1.0) + 3000 * ridge;
        });
        Surface& surface = *bare.surface;
        forEachCell(surface.cover.biome.grid(), [&](Cell cell, const Vec3& point) {
            surface.water.lake[cell] = kLake.depthDeg(point) > 0 ? 0 : -1;
            surface.cover.biome[cell] =
                kDesert.depthDeg(point) > 0 ? Biome::HotDesert : Biome::TemperateForest;
        });
        surface.water.lakes = {{.at = pointAt(kLake.centre)}};
        surface.water.rivers = {
            madeRiver(
                [](double t) { return LatLon{12 - 24 * t, 10 + 0.5 * std::sin(2 * kPi * t)}; }, 80,
                5000),
            madeRiver([](double t) { return LatLon{0, 13 - 3 * t}; }, 15, 20)};
        return std::make_shared<const World>(World{.history = bare.history,
                                                   .climate = bare.climate,
                                                   .erosion = bare.erosion,
                                                   .surface = bare.surface});
    }();
    return world;
}

} // namespace craton
