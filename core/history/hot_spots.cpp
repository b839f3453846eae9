#include "core/history/hot_spots.h"

namespace craton {
namespace {

/// Mauna Kea stands about 9,000 m above its floor; most plumes build far less.
constexpr double kLeastHeightM = 3200;
constexpr double kMostHeightM = 7600;
constexpr double kLongestTrackKm = 4500;

} // namespace

std::vector<Volcano> hotSpotTracks(Key key, int count, const Plates& plates,
                                   const History& history) {
    std::vector<Volcano> volcanoes;
    for (int hot_spot = 0; hot_spot < count; ++hot_spot) {
        const Key plume = key(hot_spot);
        Vec3 point = plume("at").point();
        const Label plate = history.plate.nearest(point);
        const double height_m = mix(kLeastHeightM, kMostHeightM, plume("strength").uniform());
        const double life_myr =
            history.duration_myr * mix(0.08, 0.7, square(plume("life").uniform()));

        double age_myr = 0;
        for (int index = 0; age_myr < life_myr && index * 100 < kLongestTrackKm; ++index) {
            const Key volcano = plume(index);
            const Cell cell = history.plate.grid().cellAt(point);
            if (history.plate[cell] != plate ||
                (history.continental[cell] == 0 && age_myr > history.floor_age_myr[cell] + 5)) {
                break;
            }
            const Vec3 at = travel(point, volcano("aside").direction(point),
                                   volcano("off").uniform(0, 45) / plates.radius_km);
            volcanoes.push_back({at, hot_spot, age_myr,
                                 height_m * (index == 0 ? 1 : volcano("size").uniform(0.5, 1))});

            const Vec3 velocity = plates.plates[plate].velocityAt(point);
            const double gap_rad =
                mix(45.0, 220.0, square(volcano("gap").uniform())) / plates.radius_km;
            if (velocity.norm() * life_myr < gap_rad) {
                break;
            }
            point = travel(point, velocity.normalized(), gap_rad);
            age_myr += gap_rad / velocity.norm();
        }
    }
    return volcanoes;
}

} // namespace craton
