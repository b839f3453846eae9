#pragma once

#include "core/story/travel/route.h"
#include "tests/atlas/sample_world.h"

// Worlds whose quickest ways can be worked out on paper.

namespace craton {

inline constexpr double kKmInDegree = kEarthRadiusKm * kPi / 180;
/// 30 km a day, at 85% off the roads.
inline constexpr double kWalkedKmPerDay = 25.5;

inline Vec3 ground(double lat_deg, double lon_deg) {
    return pointAt(LatLon{lat_deg, lon_deg});
}

inline double kmBetween(const Vec3& a, const Vec3& b) {
    return angleBetween(a, b) * kEarthRadiusKm;
}

/// Mild, still grassland of the given heights.
struct MadeCountry : BareWorld {
    explicit MadeCountry(const std::function<double(LatLon)>& height_m, int size = 512)
        : BareWorld(
              size, [&](const Vec3& point) { return height_m(latLonOf(point)); },
              Biome::Grassland) {
        climate->rain_mm.fill(Field<float>(climate->height_m.grid(), 125));
    }

    /// At sea level, -2 °C in January and 24 °C in July.
    void giveSeasons() {
        for (int month = 0; month < kMonths; ++month) {
            climate->temperature_c[month] = Field<float>(
                climate->height_m.grid(), static_cast<float>(11 - 13 * std::cos(month * kPi / 6)));
        }
    }

    /// The same all year.
    void blowEast(Monthly<Field<Vec3f>> Climate::* flow, const std::function<double(LatLon)>& m_s) {
        ((*climate).*flow)
            .fill(tabulate<Vec3f>(climate->height_m.grid(), [&](Cell, const Vec3& at) {
                return Vec3f((eastAt(at) * m_s(latLonOf(at))).cast<float>());
            }));
    }

    void addRiver(LatLon source, LatLon mouth, float discharge_m3s, RiverEnd ends) {
        River river{.points = respaced(std::array{pointAt(source), pointAt(mouth)}, radians(0.25)),
                    .ends = ends};
        river.level_m.assign(river.points.size(), 1);
        river.discharge_m3s.assign(river.points.size(), discharge_m3s);
        river.length_km = lengthOf(river.points) * kEarthRadiusKm;
        surface->water.rivers.push_back(river);
    }

    std::shared_ptr<const World> world() const {
        return std::make_shared<const World>(World{.history = history,
                                                   .climate = climate,
                                                   .erosion = erosion,
                                                   .surface = surface,
                                                   .closeups = closeups});
    }

    std::vector<std::shared_ptr<const CloseUpGround>> closeups;
};

inline double levelPlain(LatLon /*at*/) {
    return 1;
}

/// A land 40° wide and 10° tall on the equator, and an island 3° to its east.
inline double landAndIsland(LatLon at) {
    const bool is_land = std::abs(at.lat_deg) < 5 && std::abs(at.lon_deg) < 20;
    return is_land || std::hypot(at.lat_deg, at.lon_deg - 25) < 2 ? 1 : -100;
}

} // namespace craton
