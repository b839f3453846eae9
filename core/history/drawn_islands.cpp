#include "core/history/drawn_islands.h"

#include "core/sphere/random.h"

namespace craton {
namespace {

constexpr double kLongestTrailKm = 1800;

} // namespace

void trailDrawnIslands(std::uint64_t seed, const Plates& plates, History& history) {
    int hot_spot = history.volcanoes.empty() ? 0 : history.volcanoes.back().hot_spot + 1;
    for (Event& event : history.events) {
        const auto drawn = [&](const Event& own) { return own.at == event.at; };
        if (event.kind != EventKind::HotSpot || std::ranges::none_of(plates.events, drawn)) {
            continue;
        }
        event.myr_ago = std::min(event.myr_ago, history.duration_myr);
        const Label plate = history.plate.nearest(event.at);
        Volcano volcano{event.at, hot_spot++};
        double trail_km = 0;
        for (int index = 0; volcano.age_myr < event.myr_ago && trail_km < kLongestTrailKm &&
                            history.plate.nearest(volcano.at) == plate;
             ++index) {
            const Key key = Key(seed)("drawn islands")(volcano.hot_spot)(index);
            volcano.height_m = key("height").uniform(3000, 5500);
            history.volcanoes.push_back(volcano);

            const Vec3 velocity = plates.plates[plate].velocityAt(volcano.at);
            const double gap_km = key("gap").uniform(90, 230);
            volcano.at = travel(volcano.at, velocity.normalized(), gap_km / plates.radius_km);
            volcano.age_myr += gap_km / (velocity.norm() * plates.radius_km + 1e-9);
            trail_km += gap_km;
        }
    }
    std::ranges::stable_sort(history.events, std::greater<>(), &Event::myr_ago);
}

} // namespace craton
