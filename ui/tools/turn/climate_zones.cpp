#include "ui/tools/turn/climate_zones.h"

#include "core/climate/water_budget.h"

namespace craton {
namespace {

constexpr int kStepDeg = 2;

Zone zoneAt(const Climate& climate, const Turn& turn, double lat_deg) {
    constexpr int kMeridians = 18;
    float coldest_c = 0;
    float warmest_c = 0;
    for (int sample = 0; sample < 2 * kMeridians; ++sample) {
        const Vec3 point =
            turn.groundAt({sample % 2 == 0 ? lat_deg : -lat_deg, 180.0 * sample / kMeridians});
        const Cell cell = climate.height_m.grid().cellAt(point);
        Monthly<float> months_c{};
        for (int month = 0; month < kMonths; ++month) {
            months_c[month] =
                climate.temperature_c[month][cell] + kLapseCPerM * climate.height_m[cell];
        }
        coldest_c += std::ranges::min(months_c) / (2 * kMeridians);
        warmest_c += std::ranges::max(months_c) / (2 * kMeridians);
    }
    if (warmest_c < 10) {
        return Zone::Polar;
    }
    return coldest_c >= 18 ? Zone::Tropical : Zone::Temperate;
}

} // namespace

std::vector<ZoneBelt> climateZonesOf(const World& world) {
    const Turn turn(world.recipe.parameters);
    std::vector<ZoneBelt> belts;
    for (int from_deg = 0; from_deg < 90; from_deg += kStepDeg) {
        const Zone zone = zoneAt(*world.climate, turn, from_deg + kStepDeg / 2.0);
        if (belts.empty() || belts.back().zone != zone) {
            belts.push_back({zone, static_cast<double>(from_deg)});
        }
        belts.back().to_deg = from_deg + kStepDeg;
    }
    return belts;
}

} // namespace craton
