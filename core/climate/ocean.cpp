#include "core/climate/ocean.h"

#include "core/climate/radiation.h"

namespace craton {
namespace {

/// Friction on the gyres. Over the change of spin with latitude it is the width of a boundary
/// current: about 130 km on Earth.
constexpr float kGyreFrictionPerS = 3e-6F;
/// The vorticity balance is multiplied by this area, to read as a drift, a mixing and a loss.
constexpr float kGyreAreaM2 = 1e10F;

/// How long a patch of warm or cold sea lasts.
constexpr float kSeaMemoryDays = 440.0F;

/// The depth of the layer that the wind pushes aside and upwelling replaces.
constexpr float kEkmanDepthM = 50.0F;
/// The share of the surface's degrees above 0 °C that upwelled water lacks, at its coldest.
constexpr float kUpwellingChill = 0.3F;
/// How far from a shore the cold water stays shallow, and how wide a land must be to count as one.
constexpr float kColdTongueM = 5.9e6F;
constexpr float kShoreM = 8e5F;

/// How long a freezing sea takes to sink its surface layer.
constexpr float kSinkingDays = 90.0F;

/// How long the sea takes to follow the air.
constexpr float kSeaLagDays = 60.0F;

/// The wind's stress over the density of water.
Flow stressOf(const Flow& wind_m_s) {
    constexpr float kDrag = 1.3e-3F * 1.2F / 1025;
    Flow stress = Flow::unset();
    forEachNode([&](const MeshNode& node) {
        const Year& east = wind_m_s.east[node.at];
        const Year& north = wind_m_s.north[node.at];
        const Year grip = root(square(east) + square(north) + square(kGustsMS)) * kDrag;
        stress.east[node.at] = east * grip;
        stress.north[node.at] = north * grip;
    });
    return stress;
}

/// The surface layer moves to the side of the wind (Ekman).
Flow ekmanShiftM2S(const Geography& geography, const Winds& winds) {
    constexpr float kSlipPerS = 1 / (1.5F * kDaySeconds);
    Flow shift = stressOf(winds.surface_m_s);
    forEachNode([&](const MeshNode& node) {
        const float turn = geography.mesh.rows[node.row].coriolis_per_s;
        const float scale = (1 - geography.land[node.at]) / (square(turn) + square(kSlipPerS));
        const Year east = shift.east[node.at] * scale;
        const Year north = shift.north[node.at] * scale;
        shift.east[node.at] = east * kSlipPerS + north * turn;
        shift.north[node.at] = north * kSlipPerS - east * turn;
    });
    return shift;
}

/// The trades heap warm water downwind, so cold water lies shallowest off the shore that they
/// blow from. This is 1 there, and fades with the distance from it.
FixedMap coldWaterNearness(const Geography& geography) {
    FixedMap nearness;
    forEachRow([&](int row) {
        const double width_m = geography.mesh.rows[row].width_m;
        const double kept = portable::exp(-width_m / kColdTongueM);
        const double renewed = 1 - portable::exp(-width_m / kShoreM);
        double near = 0;
        for (int step = 0; step < 3 * kColumns; ++step) {
            const int column =
                geography.mesh.spin_per_s > 0 ? kColumns - 1 - step % kColumns : step % kColumns;
            const int at = row * kColumns + column;
            near = mix(near * kept, 1.0, square(geography.land[at]) * renewed);
            nearness[at] = static_cast<float>(near);
        }
    });
    return nearness;
}

} // namespace

FixedFlow overturningOf(const Geography& geography, const ZonalClimate& zonal) {
    // The drift is the slope of a potential, which spreads from the sinking over about this far.
    constexpr float kReachM = 4e6F;
    const Mesh& mesh = geography.mesh;
    FixedMap opening;
    FixedMap loss;
    const YearMap sinking = mapOf([&](const MeshNode& node) {
        const float sea = 1 - geography.land[node.at];
        opening[node.at] = square(sea);
        loss[node.at] = (sea > 0 ? sea : 1) * kDaySeconds / square(kReachM);
        return Year(sea * geography.overturning[node.row] * iceShare(zonal.sea_c[node.row]).mean() /
                    kSinkingDays);
    });
    FixedTransport transport(mesh);
    transport.setFlow({}, FixedMap(1), Carried::Property, opening);
    transport.setLoss(loss);
    YearMap potential;
    transport.relax(sinking, potential, 24, 1.85F);
    FixedFlow drift;
    forEachNode([&](const MeshNode& node) {
        const auto rise = [&](int other) {
            return (potential[other][0] - potential[node.at][0]) *
                   std::min(opening[other], opening[node.at]);
        };
        drift.east[node.at] =
            (rise(node.east) - rise(node.west)) * (0.5F / mesh.rows[node.row].width_m);
        drift.north[node.at] = (rise(node.north) - rise(node.south)) * (0.5F / mesh.step_m);
    });
    return drift;
}

FixedTransport gyresOf(const Geography& geography) {
    constexpr float kShorePerDay = 30;
    // Where no shore stops a current, the ridges of the sea floor do, over about this distance.
    constexpr float kLongestM = 2e6F;
    const Mesh& mesh = geography.mesh;
    const FixedFlow drift{.east = mapOf([&](const MeshNode& node) {
                              return -2 * mesh.spin_per_s * mesh.rows[node.row].cosine /
                                     mesh.radius_m * kGyreAreaM2;
                          })};
    FixedTransport gyres(mesh);
    gyres.setFlow(drift, FixedMap(kGyreFrictionPerS * kGyreAreaM2), Carried::Property);
    gyres.setLoss(mapOf([&](const MeshNode& node) {
        return kShorePerDay * static_cast<float>(smoothstep(0.3, 1, geography.land[node.at])) +
               kGyreFrictionPerS * kGyreAreaM2 * kDaySeconds / square(kLongestM);
    }));
    return gyres;
}

void driveCurrents(const Geography& geography, const Winds& winds, const FixedTransport& gyres,
                   Ocean& ocean) {
    constexpr float kFastestMS = 1.5F;
    const Mesh& mesh = geography.mesh;
    Flow stress = stressOf(winds.surface_m_s);
    // Its divergence is the stress's curl.
    const Flow turned{std::move(stress.north),
                      mapOf([&](const MeshNode& node) { return -stress.east[node.at]; })};
    const Flow shift_m2_s = ekmanShiftM2S(geography, winds);
    const Lag spin_up(geography.inYears(150));
    const YearMap supply = mapOf([&](const MeshNode& node) {
        return spin_up(mesh.divergence(turned, node)) *
               (-kGyreAreaM2 * kDaySeconds / kStirredDepthM);
    });
    gyres.relax(supply, ocean.stream_m2_s, 8, 1.5F);
    forEachNode([&](const MeshNode& node) {
        const Year east =
            ocean.overturning_m_s.east[node.at] - mesh.northSlope(ocean.stream_m2_s, node);
        const Year north = ocean.overturning_m_s.north[node.at] +
                           shift_m2_s.north[node.at] / kEkmanDepthM +
                           mesh.eastSlope(ocean.stream_m2_s, node);
        const Year share = (1 - geography.land[node.at]) /
                           root(1.0F + (square(east) + square(north)) * (1 / square(kFastestMS)));
        ocean.current_m_s.east[node.at] = east * share;
        ocean.current_m_s.north[node.at] = north * share;
    });
}

void warmSea(const Geography& geography, const ZonalClimate& zonal, const Winds& winds,
             const YearMap& air_c, Transport& transport, Ocean& ocean) {
    const Mesh& mesh = geography.mesh;
    const Flow shift_m2_s = ekmanShiftM2S(geography, winds);
    const FixedMap nearness = coldWaterNearness(geography);
    FixedMap opening;
    YearMap loss = YearMap::unset();
    YearMap supply = YearMap::unset();
    forEachNode([&](const MeshNode& node) {
        const Year usual_c = larger(zonal.sea_c[node.row], kSeaFreezesC);
        const Year renewal =
            positive(mesh.divergence(shift_m2_s, node)) * (kDaySeconds / kEkmanDepthM);
        const Year carried_c = ocean.current_m_s.north[node.at] *
                               mesh.northSlope(zonal.sea_c, node.row) * -kDaySeconds;
        // Ice keeps out the cold, but warm air melts it.
        const Year warmer_c =
            limited(air_c[node.at] - larger(ocean.sea_c[node.at], kSeaFreezesC), 8.0F);
        const Year air_excess_c =
            warmer_c + positive(-warmer_c) * iceShare(ocean.sea_c[node.at]) * kIceInsulation;
        opening[node.at] = geography.land[node.at] < 0.6F ? 1 : 0.1F;
        loss[node.at] = renewal + 1 / kSeaMemoryDays;
        supply[node.at] = carried_c -
                          renewal * positive(usual_c) * (kUpwellingChill * nearness[node.at]) +
                          air_excess_c * ((1 - geography.land[node.at]) / kSeaMemoryDays);
    });
    transport.setFlow(ocean.current_m_s, YearMap(kSeaEddiesM2S), Carried::Property, opening);
    transport.setLoss(loss);
    transport.relax(supply, ocean.push_c, 3);
    const Lag inertia(geography.inYears(kSeaLagDays));
    forEachNode([&](const MeshNode& node) {
        ocean.sea_c[node.at] = zonal.sea_c[node.row] + inertia(ocean.push_c[node.at]);
    });
}

} // namespace craton
