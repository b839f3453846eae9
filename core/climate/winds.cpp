#include "core/climate/winds.h"

#include "core/climate/belts.h"

namespace craton {
namespace {

/// How long friction takes to stop the lower air, and a disturbance of its pressure to fade.
constexpr float kFrictionDays = 0.52F;
/// The speed of the waves that spread such a disturbance.
constexpr float kWaveMS = 12.6F;
/// The same two for the deep waves that spread the heat of rain.
constexpr float kDeepFrictionDays = 1.3F;
constexpr float kDeepWaveMS = 40.0F;
/// The fall of pressure that each degree of warmth would cause if it did not spread.
constexpr float kWarmLowM2S2C = 120.0F;

/// The depth of the air that mountains turn aside. It banks up against them and leaves a trough in
/// their lee.
constexpr float kBlockedLayerM = 4300.0F;

/// The share of the wind across the isobars, which is shallow, that heat and vapour feel.
constexpr float kInflowShare = 0.3F;
/// The same for the wind along them.
constexpr float kSteeringShare = 0.71F;
/// The westerlies that a storm track adds above the ground.
constexpr float kAloftMS = 3.5F;

/// The wind for each unit of pressure gradient: down it, and along the isobars.
struct Mobility {
    float down_s;
    float along_s;
};

Mobility mobilityAt(float coriolis_per_s, float friction_days = kFrictionDays) {
    const float friction_per_s = 1 / (friction_days * kDaySeconds);
    const float resistance = square(friction_per_s) + square(coriolis_per_s);
    return {friction_per_s / resistance, coriolis_per_s / resistance};
}

/// Air that flows into a low fills it. With the wind written in terms of pressure, that is mixing
/// plus a drift: eastwards on the equator and westwards elsewhere.
void setWaves(const Mesh& mesh, float speed_m_s, float friction_days, FixedTransport& transport) {
    FixedFlow drift;
    FixedMap mixing;
    forEachNode([&](const MeshNode& node) {
        const auto mobility = [&](int row) {
            return mobilityAt(mesh.rows[std::clamp(row, 0, kRows - 1)].coriolis_per_s,
                              friction_days);
        };
        drift.east[node.at] = square(speed_m_s) *
                              (mobility(node.row + 1).along_s - mobility(node.row - 1).along_s) /
                              (2 * mesh.step_m);
        mixing[node.at] = square(speed_m_s) * mobility(node.row).down_s;
    });
    transport.setFlow(drift, mixing, Carried::Property);
    transport.setLoss(FixedMap(1 / friction_days));
}

void spreadRainHeat(const YearMap& rain_mm_day, const FixedTransport& transport,
                    YearMap& heat_mm_day) {
    const Profile usual_mm = zonalMean(rain_mm_day);
    transport.relax(mapOf([&](const MeshNode& node) {
                        return limited(rain_mm_day[node.at] - usual_mm[node.row], 10.0F) /
                               kDeepFrictionDays;
                    }),
                    heat_mm_day, 6, 1.5F);
}

void spreadPressure(const Geography& geography, const Belts& belts, const YearMap& air_c,
                    const FixedTransport& transport, YearMap& pressure) {
    const Mesh& mesh = geography.mesh;
    const Profile usual_c = zonalMean(air_c);
    const YearMap supply = mapOf([&](const MeshNode& node) {
        const Year warm_c = limited(air_c[node.at] - usual_c[node.row], 15.0F);

        const auto [down_s, along_s] = mobilityAt(mesh.rows[node.row].coriolis_per_s);
        const Year climb_m_s =
            belts.drive_m_s[node.at] * (-(along_s * mesh.eastSlope(geography.crest_m, node) +
                                          down_s * mesh.northSlope(geography.crest_m, node)) /
                                        std::sqrt(square(down_s) + square(along_s)));
        return climb_m_s * (square(kWaveMS) * kDaySeconds / kBlockedLayerM) +
               warm_c * (-kWarmLowM2S2C / kFrictionDays);
    });
    transport.relax(supply, pressure, 8, 1.5F);
}

} // namespace

Waves::Waves(const Mesh& mesh) : shallow(mesh), deep(mesh) {
    setWaves(mesh, kWaveMS, kFrictionDays, shallow);
    setWaves(mesh, kDeepWaveMS, kDeepFrictionDays, deep);
}

void blowWinds(const Geography& geography, const ZonalClimate& zonal, const YearMap& air_c,
               const YearMap& rain_mm_day, const Waves& waves, Winds& winds) {
    constexpr float kStrongestMS = 14;
    const Mesh& mesh = geography.mesh;
    const Belts belts = beltsOf(geography, zonal, air_c);
    spreadRainHeat(rain_mm_day, waves.deep, winds.rain_heat_mm_day);
    spreadPressure(geography, belts, air_c, waves.shallow, winds.pressure_m2_s2);
    forEachNode([&](const MeshNode& node) {
        const Mesh::Row& row = mesh.rows[node.row];
        const auto [down_s, along_s] = mobilityAt(row.coriolis_per_s);
        const float mobility_s = std::sqrt(square(down_s) + square(along_s));
        Year to_east = mesh.eastSlope(winds.pressure_m2_s2, node);
        Year to_north = mesh.northSlope(winds.pressure_m2_s2, node) +
                        belts.drive_m_s[node.at] * (1 / mobility_s);
        // Drag grows faster than the wind, which bounds it on any planet.
        const Year drag = 1.0F / root(1.0F + (square(to_east) + square(to_north)) *
                                                 square(mobility_s / kStrongestMS));
        to_east = to_east * drag;
        to_north = to_north * drag;
        winds.surface_m_s.east[node.at] = to_east * -down_s - to_north * along_s;
        winds.surface_m_s.north[node.at] = to_north * -down_s + to_east * along_s;

        const Year& storminess = winds.storminess[node.at] = belts.storminess[node.row];
        const float aloft_m_s = std::copysign(kAloftMS * row.cosine, mesh.spin_per_s);
        const float inflow_s = kInflowShare * down_s;
        const float steering_s = kSteeringShare * along_s;
        winds.carrying_m_s.east[node.at] =
            to_east * -inflow_s - to_north * steering_s + storminess * aloft_m_s;
        winds.carrying_m_s.north[node.at] = to_north * -inflow_s + to_east * steering_s;
    });
    forEachNode([&](const MeshNode& node) {
        winds.convergence_per_day[node.at] =
            mesh.divergence(winds.surface_m_s, node) * -kDaySeconds;
    });
}

} // namespace craton
