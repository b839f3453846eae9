#include "core/climate/sea_ice.h"

#include "core/climate/radiation.h"

namespace craton {
namespace {

/// The latent heat and the conductivity of ice.
constexpr float kIceJm3 = 3e8F;
constexpr float kIceWmC = 2.0F;
/// Snow and still air hold back the cold as much as this depth of ice.
constexpr float kBlanketM = 0.3F;
/// The share of the sunlight that its latitude would keep which goes into melting.
constexpr float kMeltShare = 0.2F;
/// The heat that water or air gives to the ice for each degree above freezing.
constexpr float kThawWm2C = 2.0F;
/// Round a sea that circles the globe, the westerlies draw up deep water that is this much warmer.
constexpr float kRisenWaterC = 5.0F;
/// How long a floe drifts.
constexpr float kFloeDays = 120.0F;

/// Open water counts as ice of a negative depth: the heat that it must lose before it freezes.
/// Beyond this it gives the heat back to the air.
constexpr float kOpenM = -1;

/// The depth of the ice in each month if it stayed where it froze.
Year stillIceM(const Geography& geography, const Weather& weather, const MeshNode& node) {
    const Year& sea_c = weather.ocean.sea_c[node.at];
    const Year& air_c = weather.air_c[node.at];
    const Year& sunlight = weather.zonal.sunlight_w_m2[node.row];
    const auto m_per_w_m2 =
        static_cast<float>(geography.planet.year_days / kMonths * kDaySeconds / kIceJm3);

    const Year stefan_m2 =
        positive(kSeaFreezesC - air_c) * iceShare(sea_c) * (2 * kIceWmC * m_per_w_m2);
    const float brought_c = (sea_c - weather.zonal.sea_c[node.row]).mean() +
                            (1 - geography.shored[node.row]) * kRisenWaterC;
    const Year water_c = positive(positive(sea_c - kSeaFreezesC) + brought_c);
    // Dry snow sends the sun back, so it melts nothing until the air is near a thaw.
    const Year sun_w_m2 =
        sunlight * (1.0F - snowShare(air_c)) * ((1 - bareAlbedo(sunlight.mean())) * kMeltShare);
    const Year melt_m = (sun_w_m2 + (water_c + positive(air_c)) * kThawWm2C) * m_per_w_m2;

    constexpr int kYears = 4;
    Year ice_m;
    float depth_m = 0;
    for (int step = 0; step < kYears * kMonths; ++step) {
        const int month = step % kMonths;
        const float shield_m = std::max(depth_m, 0.0F) + kBlanketM;
        const float grown_m = std::sqrt(square(shield_m) + stefan_m2[month]) - shield_m;
        const float next_m = std::max(depth_m + grown_m - melt_m[month], kOpenM);
        ice_m.set(month, (depth_m + next_m) / 2);
        depth_m = next_m;
    }
    return ice_m;
}

/// Floes go with the current and the wind. They pile up against shores that they are driven
/// towards, and leave open water off the others.
void driftIce(const Geography& geography, const Weather& weather, YearMap& ice_m) {
    // Nansen's rule.
    constexpr float kWindage = 0.02F;

    const Flow& current = weather.ocean.current_m_s;
    const Flow& wind = weather.winds.surface_m_s;
    FixedFlow drift;
    FixedMap opening;
    const YearMap still_m = mapOf([&](const MeshNode& node) {
        const int at = node.at;
        drift.east[at] = (current.east[at] + wind.east[at] * kWindage).mean();
        drift.north[at] = (current.north[at] + wind.north[at] * kWindage).mean();
        opening[at] = 1 - geography.land[at];
        return Year(positive(ice_m[at]).mean());
    });
    FixedTransport transport(geography.mesh);
    transport.setFlow(drift, FixedMap(kSeaEddiesM2S), Carried::Amount, opening);
    transport.setLoss(FixedMap(1 / kFloeDays));
    YearMap drifted_m = mapOf([&](const MeshNode& node) { return still_m[node.at]; });
    transport.relax(mapOf([&](const MeshNode& node) { return still_m[node.at] / kFloeDays; }),
                    drifted_m, 3);
    forEachNode(
        [&](const MeshNode& node) { ice_m[node.at] += drifted_m[node.at] - still_m[node.at]; });
}

} // namespace

YearMap freezeSea(const Geography& geography, const Weather& weather) {
    YearMap ice_m =
        mapOf([&](const MeshNode& node) { return stillIceM(geography, weather, node); });
    driftIce(geography, weather, ice_m);
    // A degree for a metre, running smoothly into the open sea's warmth, so that the edge of the
    // ice can be found between nodes.
    return mapOf([&](const MeshNode& node) {
        const Year icy_c = kSeaFreezesC - larger(ice_m[node.at], kOpenM);
        return icy_c +
               positive(weather.ocean.sea_c[node.at] - icy_c) * ease(0, kOpenM, ice_m[node.at]);
    });
}

} // namespace craton
