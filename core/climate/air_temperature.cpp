#include "core/climate/air_temperature.h"

#include "core/climate/radiation.h"
#include "core/climate/water_budget.h"

namespace craton {
namespace {

/// The heat capacity of the air that the wind carries from surface to surface.
constexpr float kAirJm2C = 3.3e6F;
constexpr float kHeatMixingM2S = 2.7e6F;

/// How long the ground takes to follow the sun.
constexpr float kGroundLagDays = 18.1F;
/// The share of sunlight that cloud and evaporation take from the wettest land, and how much rain
/// has half that effect.
constexpr float kWetCooling = 0.39F;
constexpr float kCloudyMmDay = 2.7F;
/// How much more sunlight cloudless land keeps than its latitude does on average.
constexpr float kClearSkyGain = 0.2F;
/// The heat that a cloudless sky lets out, beyond the average.
constexpr float kClearSkyLossWm2 = 45.0F;
/// High ground stands in the way of the air that crosses it.
constexpr float kHeatBarrierM = 1100.0F;
/// As `kSnowReflection`, for snow that never melts, which no forest or dirt darkens.
constexpr float kIceSheetReflection = 0.55F;
/// The share of the exchange with the air above that the cold, heavy air over snow shuts off.
constexpr float kInversion = 0.71F;

} // namespace

void warmAir(const Geography& geography, const ZonalClimate& zonal, const Winds& winds,
             const YearMap& sea_c, const YearMap& rain_mm_day, Transport& transport,
             YearMap& air_c) {
    const float per_day = kDaySeconds / kAirJm2C;
    const Lag ground(geography.inYears(kGroundLagDays));
    FixedMap opening;
    YearMap loss = YearMap::unset();
    YearMap supply = YearMap::unset();
    forEachNode([&](const MeshNode& node) {
        const Year& sunlight = zonal.sunlight_w_m2[node.row];
        const Year ground_c = air_c[node.at] - kLapseCPerM * geography.height_m[node.at];
        const Year cloud = rain_mm_day[node.at] / (rain_mm_day[node.at] + kCloudyMmDay);
        const Year bare = bareAlbedo(sunlight.mean()) - kClearSkyGain + cloud * kWetCooling;
        const auto ice_sheet =
            static_cast<float>(smoothstep(8, -2, std::ranges::max(ground_c.months())));
        const Year snow = snowShare(ground_c);
        const Year kept =
            (1.0F - bare) * (1.0F - snow * mix(kSnowReflection, kIceSheetReflection, ice_sheet));
        const Year aloft = (1.0F - snow * kInversion) * kExchangeWm2C;
        const Year heating = ground(sunlight * kept + zonal.heating_w_m2[node.row] -
                                    (1.0F - cloud) * kClearSkyLossWm2) +
                             zonal.air_c[node.row] * aloft;
        // Melting ice holds the air down as firmly as open water does.
        const Year insulated =
            iceShare(sea_c[node.at]) * ease(1, -5, air_c[node.at]) * kIceInsulation;
        const Year water = (1.0F - insulated) * (1 - geography.land[node.at]);
        const Year exchange = water * kExchangeWm2C;
        loss[node.at] = ((1.0F - water) * (kRadiationWm2C + aloft) + exchange) * per_day;
        supply[node.at] =
            ((1.0F - water) * heating + exchange * larger(sea_c[node.at], kSeaFreezesC)) * per_day;
        opening[node.at] = 1 / (1 + square(geography.crest_m[node.at] / kHeatBarrierM));
    });
    transport.setFlow(winds.carrying_m_s, YearMap(kHeatMixingM2S), Carried::Property, opening);
    transport.setLoss(loss);
    transport.relax(supply, air_c, 6);
}

} // namespace craton
