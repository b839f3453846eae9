#include "core/climate/moisture.h"

#include "core/climate/radiation.h"
#include "core/climate/water_budget.h"

namespace craton {
namespace {

/// What a saturated column holds over ground at 0 °C, and its growth with warmth
/// (Clausius-Clapeyron).
constexpr float kSaturatedMm = 12;
constexpr float kSaturationPerC = 0.064F;
/// The share of a column's temperature that is its latitude's and not the ground's.
constexpr float kColumnShare = 0.67F;

/// How long the sea takes to fill the air above it in a moderate wind.
constexpr float kSeaEvaporationDays = 7.4F;
/// Mixing by the weather of every day, and by the storms of a storm track.
constexpr float kVapourMixingM2S = 4.9e6F;
constexpr float kStormMixingM2S = 1.6e6F;

/// How long the soil keeps rain.
constexpr float kSoilDays = 40.0F;
/// Evaporation from wet land for each W/m² of sunlight at 20 °C.
constexpr float kThirstMmDayPerWm2 = 0.0095F;

/// At this relative humidity, air that is neither lifted nor pressed down rains out in ten days.
constexpr float kRainHumidity = 0.61F;
constexpr float kRainDays = 10;
/// The rise of humidity that makes it rain e times as fast.
constexpr float kRainSharpness = 0.17F;

// What each kind of lifting is worth in relative humidity.
/// For winds that converge by their own speed in a day.
constexpr float kConvergenceLift = 0.15F;
/// For a storminess of 1.
constexpr float kStormLift = 0.42F;
/// For the heat of each mm a day of rain round about, which makes the air rise further.
constexpr float kRainHeatLift = 0.17F;
/// For air that climbs a kilometre in a day.
constexpr float kSlopeLift = 0.04F;
/// For each degree by which the air is warmer than its latitude. Cold water puts a lid on it.
constexpr float kWarmSurfaceLift = 0.015F;

Year saturatedMm(const Year& air_c) {
    // Beyond this, sunlight could not supply the heat that so much evaporation takes.
    constexpr float kSteamiestC = 36;
    return growth(smaller(air_c, kSteamiestC) * kSaturationPerC) * kSaturatedMm;
}

/// What does not change while the vapour settles.
struct Setting {
    YearMap per_saturated_mm = YearMap::unset();
    YearMap lift = YearMap::unset();
    /// The vapour at which the sea would give no more.
    YearMap sea_mm = YearMap::unset();
    YearMap thirst_mm_day = YearMap::unset();
};

/// What helps (+) or hinders (-) rain, as the relative humidity that it is worth.
Year liftAt(const Winds& winds, const Year& climb_m_day, int at) {
    const Year rising = winds.convergence_per_day[at] * kConvergenceLift +
                        winds.rain_heat_mm_day[at] * kRainHeatLift;
    return limited(rising, 0.3F) + winds.storminess[at] * kStormLift +
           limited(climb_m_day * (kSlopeLift / 1000), 0.4F);
}

Setting settingOf(const Geography& geography, const ZonalClimate& zonal, const Winds& winds,
                  const YearMap& sea_c, const YearMap& air_c, Moisture& moisture) {
    const Mesh& mesh = geography.mesh;
    const auto wetness = static_cast<float>(geography.planet.wetness);
    const Profile usual_c = zonalMean(air_c);
    Setting setting;
    forEachNode([&](const MeshNode& node) {
        const int at = node.at;
        const float sea = 1 - geography.land[at];
        const Year excess_c = air_c[at] - usual_c[node.row];
        setting.per_saturated_mm[at] = 1.0F / saturatedMm(air_c[at] - excess_c * kColumnShare);
        moisture.climb_m_day[at] =
            (winds.carrying_m_s.east[at] * mesh.eastSlope(geography.crest_m, node) +
             winds.carrying_m_s.north[at] * mesh.northSlope(geography.crest_m, node)) *
            kDaySeconds;
        setting.lift[at] = liftAt(winds, moisture.climb_m_day[at], at) +
                           limited(excess_c, 8.0F) * kWarmSurfaceLift;

        const Year speed2 =
            square(winds.surface_m_s.east[at]) + square(winds.surface_m_s.north[at]);
        const Year open = (1.0F - iceShare(sea_c[at]) * kIceInsulation) * sea;
        moisture.exchange_per_day[at] =
            open * root(0.5F + speed2 / (2 * square(kGustsMS))) * (wetness / kSeaEvaporationDays);
        setting.sea_mm[at] = saturatedMm(larger(sea_c[at], kSeaFreezesC));

        const Year ground_c = air_c[at] - kLapseCPerM * geography.height_m[at];
        setting.thirst_mm_day[at] = 0.01F + zonal.sunlight_w_m2[node.row] *
                                                positive(ground_c + 5.0F) *
                                                (kThirstMmDayPerWm2 / 25);
    });
    return setting;
}

struct Rainfall {
    Year mm_day;
    /// Its growth for each further millimetre of vapour.
    Year per_day;
};

/// The rate is exponential in humidity near its middle, and levels off to a fourth power on either
/// side.
Rainfall rainFrom(const Year& vapour_mm, const Setting& setting, float depth, int at) {
    const float steepness = 1 / (4 * kRainSharpness);
    const Year humidity = vapour_mm * setting.per_saturated_mm[at];
    const Year x = (humidity + setting.lift[at] - kRainHumidity) * steepness;
    const Year bend = root(1.0F + x * x);
    const Year rate = square(square(x + bend)) * (depth / kRainDays);
    return {rate * vapour_mm, rate * (1.0F + humidity * (4 * steepness) / bend)};
}

/// Sweeps are slow to find the globe's total, but transport cannot change it, so it follows from
/// supply and loss alone.
void settleTotal(const Mesh& mesh, const YearMap& loss_per_day, const YearMap& supply_mm_day,
                 YearMap& vapour_mm) {
    const Profile lost = zonalMean(
        mapOf([&](const MeshNode& node) { return loss_per_day[node.at] * vapour_mm[node.at]; }));
    const Profile supplied = zonalMean(supply_mm_day);
    Year all_lost = 1e-9F;
    Year all_supplied;
    for (int row = 0; row < kRows; ++row) {
        all_lost += lost[row] * mesh.rows[row].cosine;
        all_supplied += supplied[row] * mesh.rows[row].cosine;
    }
    const Year scale = all_supplied / all_lost;
    forEachNode([&](const MeshNode& node) { vapour_mm[node.at] = vapour_mm[node.at] * scale; });
}

} // namespace

void cycleWater(const Geography& geography, const ZonalClimate& zonal, const Winds& winds,
                const YearMap& sea_c, const YearMap& air_c, int rounds, Transport& transport,
                Moisture& moisture) {
    const Setting setting = settingOf(geography, zonal, winds, sea_c, air_c, moisture);
    const YearMap mixing = mapOf([&](const MeshNode& node) {
        return winds.storminess[node.at] * kStormMixingM2S + kVapourMixingM2S;
    });
    transport.setFlow(winds.carrying_m_s, mixing, Carried::Amount, geography.vapour_over_crest);

    const Lag soil(geography.inYears(kSoilDays));
    YearMap loss = YearMap::unset();
    YearMap supply = YearMap::unset();
    for (int round = 0; round <= rounds; ++round) {
        forEachNode([&](const MeshNode& node) {
            const int at = node.at;
            Year& vapour_mm = moisture.vapour_mm[at];
            vapour_mm = larger(vapour_mm, 1e-4F);
            const Rainfall rain = rainFrom(vapour_mm, setting, geography.vapour_above[at], at);
            moisture.rain_mm_day[at] = rain.mm_day;
            moisture.from_sea_mm_day[at] =
                moisture.exchange_per_day[at] * (setting.sea_mm[at] - vapour_mm);
            if (geography.land[at] > 0) {
                moisture.from_land_mm_day[at] =
                    limited(soil(rain.mm_day), setting.thirst_mm_day[at]) * geography.land[at];
                moisture.drought_mm_day[at] =
                    setting.thirst_mm_day[at] * geography.land[at] - moisture.from_land_mm_day[at];
            }
            loss[at] = rain.per_day + moisture.exchange_per_day[at];
            supply[at] = rain.per_day * vapour_mm - rain.mm_day + moisture.from_land_mm_day[at] +
                         moisture.exchange_per_day[at] * setting.sea_mm[at];
        });
        if (round < rounds) {
            transport.setLoss(loss);
            transport.relax(supply, moisture.vapour_mm, 2);
            settleTotal(geography.mesh, loss, supply, moisture.vapour_mm);
        }
    }
}

} // namespace craton
