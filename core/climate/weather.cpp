#include "core/climate/weather.h"

#include "core/climate/air_temperature.h"

namespace craton {

Weather settleWeather(const Geography& geography, Transport& transport) {
    constexpr int kPasses = 4;
    Weather weather{.zonal = balanceLatitudes(geography)};
    auto& [zonal, winds, ocean, air_c, moisture] = weather;
    air_c = mapOf([&](const Node& node) { return weather.zonal.air_c[node.row]; });
    ocean.sea_c = mapOf([&](const Node& node) { return weather.zonal.sea_c[node.row]; });
    ocean.overturning_m_s = overturningOf(geography, zonal, transport);
    moisture.rain_mm_day.assign(kNodes, 2.0F);
    moisture.vapour_mm =
        mapOf([&](const Node& node) { return growth(weather.air_c[node.at] * 0.064F) * 7.0F; });
    warmAir(geography, zonal, winds, ocean.sea_c, moisture.rain_mm_day, transport, air_c);
    for (int pass = 1; pass <= kPasses; ++pass) {
        blowWinds(geography, zonal, air_c, moisture.rain_mm_day, transport, winds);
        if (pass < kPasses) {
            driveCurrents(geography, winds, transport, ocean);
            warmSea(geography, zonal, winds, air_c, transport, ocean);
        }
        warmAir(geography, zonal, winds, ocean.sea_c, moisture.rain_mm_day, transport, air_c);
        cycleWater(geography, zonal, winds, ocean.sea_c, air_c, pass < kPasses ? 4 : 8, transport,
                   moisture);
    }
    return weather;
}

} // namespace craton
