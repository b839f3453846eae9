#include "core/climate/winds.h"

namespace craton {
namespace {

/// The belts' strongest winds on Earth.
constexpr float kTradesMS = 7.2F;
constexpr float kWesterliesMS = 7.0F;
constexpr float kPolarEasterliesMS = 2.0F;
/// Half the width of the calm in which the trades meet.
constexpr float kDoldrumsDeg = 5.9F;
/// The rain belt lies at the mean of the latitudes that are within about this of the warmest.
constexpr float kRainBeltSpanC = 0.4F;
/// The share of the rain belt's wandering that the belts of middle latitudes follow.
constexpr float kBeltFollowing = 0.66F;
constexpr float kStormFollowing = 0.99F;
constexpr float kPolarSide = 2.0F;
constexpr float kBendDeg = 61.0F;

constexpr float kDeepWaveMS = 40.0F;
constexpr float kDeepWaveDays = 2.6F;
constexpr float kDeepFrictionDays = 0.98F;

/// How long friction takes to stop the lower air.
constexpr float kFrictionDays = 0.5F;
/// The speed of the waves that spread a disturbance of pressure, and how long they last.
constexpr float kWaveMS = 10.4F;
constexpr float kWaveDays = 0.54F;
/// The fall of pressure that warm air and rain would each cause if it did not spread.
constexpr float kWarmLowM2S2C = 93.0F;

/// The depth of the air that mountains turn aside. It banks up against them and leaves a trough in
/// their lee.
constexpr float kBlockedLayerM = 4900.0F;

/// The share of the wind across the isobars, which is shallow, that heat and vapour feel.
constexpr float kInflowShare = 0.21F;
/// The same for the wind along them.
constexpr float kSteeringShare = 0.68F;
/// The westerlies that a storm track adds above the ground.
constexpr float kAloftMS = 2.2F;
/// The middle and half width of the storm track, in widths of the trades.
constexpr float kStormTrackAt = 1.2F;
constexpr float kStormTrackWidth = 0.46F;
/// The fall of temperature towards the pole in a track of storminess 1.
constexpr float kStormGradientCPerRad = 50;

/// The latitude at which the trades meet, over a profile of temperature.
template <typename Temperature>
Year rainBeltRad(const Geography& geography, const Temperature& air_c) {
    Year warmest_c = air_c(0);
    for (int row = 1; row < kRows; ++row) {
        warmest_c = larger(warmest_c, air_c(row));
    }
    Year sum;
    Year total;
    for (int row = 0; row < kRows; ++row) {
        const Mesh::Row& at = geography.mesh.rows[row];
        const Year weight =
            growth(larger((air_c(row) - warmest_c) / kRainBeltSpanC, -20.0F)) * at.cosine;
        sum += weight * at.latitude_rad;
        total += weight;
    }
    return limited(sum / total, static_cast<float>(geography.hadley_edge_rad));
}

/// The rain belt bends towards each summer continent, but cannot turn sharply.
std::vector<Year> bentRainBeltRad(const Geography& geography, const YearMap& air_c) {
    std::vector<Year> warmest_rad(kColumns);
    for (int column = 0; column < kColumns; ++column) {
        warmest_rad[column] =
            rainBeltRad(geography, [&](int row) { return air_c[row * kColumns + column]; });
    }
    std::vector<Year> bent_rad(kColumns);
    for (int column = 0; column < kColumns; ++column) {
        Year sum;
        float total = 0;
        for (int step = -kColumns / 4; step <= kColumns / 4; ++step) {
            const auto weight = static_cast<float>(bump(degrees(step * kStepRad) / kBendDeg));
            sum += warmest_rad[(column + step + kColumns) % kColumns] * weight;
            total += weight;
        }
        bent_rad[column] = sum / total;
    }
    return bent_rad;
}

struct Belts {
    /// The speed of the wind that the belts drive: positive where pressure rises northwards.
    YearMap drive_m_s = YearMap(kNodes);
    Profile storminess;
};

/// Storms feed on the fall of temperature across some twenty degrees of latitude.
Year contrastAt(const Profile& air_c, int row) {
    constexpr int kReach = 6;
    const Year rise_c = air_c[std::min(row + kReach, kRows - 1)] - air_c[std::max(row - kReach, 0)];
    return smaller(larger(rise_c, -rise_c) /
                       static_cast<float>(2 * kReach * kStepRad * kStormGradientCPerRad),
                   2.0F);
}

Belts beltsOf(const Geography& geography, const ZonalClimate& zonal, const YearMap& air_c) {
    const auto edge_rad = static_cast<float>(geography.hadley_edge_rad);
    const Year mean_rad = rainBeltRad(geography, [&](int row) { return zonal.air_c[row]; });
    const Year shift_rad = mean_rad * kBeltFollowing;
    Belts belts;
    Profile outer_m_s;
    for (int row = 0; row < kRows; ++row) {
        const Mesh::Row& at = geography.mesh.rows[row];
        const Year contrast = contrastAt(zonal.air_c, row);
        for (int month = 0; month < kMonths; ++month) {
            // Counts belts from the middle: the trades end at 1, and the westerlies at 2.
            const double phase = (at.latitude_rad - shift_rad[month]) / edge_rad;
            const double strongest_m_s = std::abs(phase) < 2 ? kWesterliesMS : kPolarEasterliesMS;
            const double drive_m_s =
                std::abs(phase) < 1
                    ? 0
                    : portable::sin(kPi * phase) * std::sqrt(contrast[month]) * strongest_m_s;
            outer_m_s[row].set(month, static_cast<float>(drive_m_s));
            const double from_track =
                (std::abs(at.latitude_rad - mean_rad[month] * kStormFollowing) / edge_rad -
                 kStormTrackAt) /
                kStormTrackWidth;
            belts.storminess[row].set(
                month,
                contrast[month] * static_cast<float>(
                                      bump(from_track > 0 ? from_track / kPolarSide : from_track)));
        }
    }
    const std::vector<Year> meeting_rad = bentRainBeltRad(geography, air_c);
    forEachNode([&](const Node& node) {
        const Mesh::Row& at = geography.mesh.rows[node.row];
        const Year& meeting = meeting_rad[node.at % kColumns];
        const Year north_rad = at.latitude_rad - meeting;
        const Year phase =
            larger(north_rad / larger(shift_rad + edge_rad - meeting, edge_rad / 4),
                   north_rad / smaller(shift_rad - edge_rad - meeting, -edge_rad / 4));
        const Year trades_m_s =
            limited(north_rad / static_cast<float>(radians(kDoldrumsDeg)), 1.0F) *
            positive(1.0F - phase * square(phase)) * (1.4F * kTradesMS);
        belts.drive_m_s[node.at] =
            (trades_m_s + outer_m_s[node.row]) * static_cast<float>(smoothstep(0, 0.3, at.cosine));
    });
    return belts;
}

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
void setWaves(const Mesh& mesh, float speed_m_s, float life_days, float friction_days,
              Transport& transport) {
    Flow drift;
    YearMap mixing(kNodes);
    forEachNode([&](const Node& node) {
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
    transport.setLoss(YearMap(kNodes, 1 / life_days));
}

void spreadRainHeat(const Mesh& mesh, const YearMap& rain_mm_day, Transport& transport,
                    YearMap& heat_mm_day) {
    setWaves(mesh, kDeepWaveMS, kDeepWaveDays, kDeepFrictionDays, transport);
    const Profile usual_mm = zonalMean(rain_mm_day);
    transport.relax(mapOf([&](const Node& node) {
                        return limited(rain_mm_day[node.at] - usual_mm[node.row], 10.0F) /
                               kDeepWaveDays;
                    }),
                    heat_mm_day, 6, 1.5F);
}

void spreadPressure(const Geography& geography, const Belts& belts, const YearMap& air_c,
                    Transport& transport, YearMap& pressure) {
    const Mesh& mesh = geography.mesh;
    setWaves(mesh, kWaveMS, kWaveDays, kFrictionDays, transport);
    const Profile usual_c = zonalMean(air_c);
    const YearMap supply = mapOf([&](const Node& node) {
        const Year warm_c = limited(air_c[node.at] - usual_c[node.row], 15.0F);

        const auto [down_s, along_s] = mobilityAt(mesh.rows[node.row].coriolis_per_s);
        const Year climb_m_s =
            belts.drive_m_s[node.at] * (-(along_s * mesh.eastSlope(geography.crest_m, node) +
                                          down_s * mesh.northSlope(geography.crest_m, node)) /
                                        std::sqrt(square(down_s) + square(along_s)));
        return climb_m_s * (square(kWaveMS) * kDaySeconds / kBlockedLayerM) +
               warm_c * (-kWarmLowM2S2C / kWaveDays);
    });
    transport.relax(supply, pressure, 8, 1.5F);
}

} // namespace

void blowWinds(const Geography& geography, const ZonalClimate& zonal, const YearMap& air_c,
               const YearMap& rain_mm_day, Transport& transport, Winds& winds) {
    constexpr float kStrongestMS = 14;
    const Mesh& mesh = geography.mesh;
    const Belts belts = beltsOf(geography, zonal, air_c);
    spreadRainHeat(mesh, rain_mm_day, transport, winds.rain_heat_mm_day);
    spreadPressure(geography, belts, air_c, transport, winds.pressure_m2_s2);
    forEachNode([&](const Node& node) {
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
    forEachNode([&](const Node& node) {
        winds.convergence_per_day[node.at] =
            mesh.divergence(winds.surface_m_s, node) * -kDaySeconds;
    });
}

} // namespace craton
