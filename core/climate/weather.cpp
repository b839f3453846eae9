#include "core/climate/weather.h"

#include "core/climate/air_temperature.h"

namespace craton {

namespace {

/// Parched ground heats the lowest metres beyond what the wind carries off: this much for a drought
/// of 1 mm a day, and as its square.
constexpr float kParchedC = 0.2F;

/// The model's losses of heat are straight lines, fitted near Earth's temperatures. In truth they
/// steepen, so heat beyond anything on Earth is eased towards a ceiling of 75 °C.
Year tempered(const Year& warmth_c) {
    constexpr float kEarthlyC = 45;
    return smaller(warmth_c, kEarthlyC) + limited(positive(warmth_c - kEarthlyC), 30.0F);
}

} // namespace

Weather settleWeather(const Geography& geography, const ZonalClimate& latitudes,
                      Transport& transport) {
    constexpr int kPasses = 4;
    Weather weather{.zonal = latitudes};
    auto& [zonal, winds, ocean, air_c, moisture] = weather;
    air_c = mapOf([&](const MeshNode& node) { return weather.zonal.air_c[node.row]; });
    ocean.sea_c = mapOf([&](const MeshNode& node) { return weather.zonal.sea_c[node.row]; });
    ocean.overturning_m_s = overturningOf(geography, zonal);
    const Waves waves(geography.mesh);
    const FixedTransport gyres = gyresOf(geography);
    // First guesses: moderate rain, and air a little over half saturated.
    moisture.rain_mm_day = YearMap(2.0F);
    moisture.vapour_mm = mapOf([&](const MeshNode& node) {
        return growth(smaller(weather.air_c[node.at], 36.0F) * 0.064F) * 7.0F;
    });
    warmAir(geography, zonal, winds, ocean.sea_c, moisture.rain_mm_day, transport, air_c);
    for (int pass = 1; pass <= kPasses; ++pass) {
        blowWinds(geography, zonal, air_c, moisture.rain_mm_day, waves, winds);
        if (pass < kPasses) {
            driveCurrents(geography, winds, gyres, ocean);
            warmSea(geography, zonal, winds, air_c, transport, ocean);
        }
        warmAir(geography, zonal, winds, ocean.sea_c, moisture.rain_mm_day, transport, air_c);
        cycleWater(geography, zonal, winds, ocean.sea_c, air_c, pass < kPasses ? 4 : 8, transport,
                   moisture);
    }
    forEachNode([&](const MeshNode& node) {
        weather.air_c[node.at] += square(weather.moisture.drought_mm_day[node.at]) * kParchedC;
        weather.air_c[node.at] = tempered(weather.air_c[node.at]);
        weather.ocean.sea_c[node.at] = tempered(weather.ocean.sea_c[node.at]);
    });
    return weather;
}

} // namespace craton
