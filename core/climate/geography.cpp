#include "core/climate/geography.h"

namespace craton {
namespace {

/// Where Earth's trades end and its air sinks.
constexpr float kHadleyEdgeDeg = 32.6F;

/// The height over which vapour thins by a factor of e.
constexpr float kVapourHeightM = 3900.0F;

float vapourAbove(float height_m) {
    return height_m > 0 ? static_cast<float>(portable::exp(-height_m / kVapourHeightM)) : 1;
}

/// The trades reach further on a planet whose equator moves more slowly.
double hadleyEdgeRad(const Planet& planet) {
    const double slowness = planet.day_hours / 24 * kEarthRadiusKm / planet.radius_km;
    return portable::atan(portable::tan(radians(kHadleyEdgeDeg)) * portable::pow(slowness, 0.45));
}

/// The share of land in the rows beyond 53° of latitude, towards the pole that `step` leads to.
float polarLand(const Geography& geography, int step) {
    float area = 0;
    float land = 0;
    for (int row = step > 0 ? kRows - 1 : 0; geography.mesh.rows[row].cosine < 0.6F; row -= step) {
        area += geography.mesh.rows[row].cosine;
        land += geography.mesh.rows[row].cosine * geography.row_land[row];
    }
    return land / area;
}

} // namespace

Geography::Geography(const Planet& world, const Field<float>& ground_m)
    : planet(world), mesh(world), hadley_edge_rad(hadleyEdgeRad(world)) {
    constexpr int kSamples = 3;
    forEachNode([&](const MeshNode& node) {
        // Narrow nodes look beyond their sides, so that the ground is as smooth at a pole as
        // elsewhere.
        const Vec3 centre = meshPoint(node.row, node.at % kColumns);
        const Vec3 east = eastAt(centre) * (kStepRad / kSamples);
        const Vec3 north = centre.cross(east);
        int dry = 0;
        double sum_m = 0;
        double sum_m2 = 0;
        for (int j = -1; j <= 1; ++j) {
            for (int i = -1; i <= 1; ++i) {
                const double sample_m = std::max(
                    0.0F, ground_m.at(planet.turn.toGround(centre + east * i + north * j)));
                dry += sample_m > 0 ? 1 : 0;
                sum_m += sample_m;
                sum_m2 += square(sample_m);
            }
        }
        constexpr double kCount = kSamples * kSamples;
        const double mean_m = sum_m / kCount;
        land[node.at] = static_cast<float>(dry / kCount);
        height_m[node.at] = static_cast<float>(mean_m);
        crest_m[node.at] =
            static_cast<float>(mean_m + std::sqrt(std::max(0.0, sum_m2 / kCount - square(mean_m))));
        vapour_above[node.at] = vapourAbove(height_m[node.at]);
        vapour_over_crest[node.at] = vapourAbove(crest_m[node.at]);
    });
    for (int at = 0; at < kNodes; ++at) {
        row_land[at / kColumns] += land[at] / kColumns;
    }
    for (const int step : {-1, 1}) {
        // A polar sea is narrow enough once half of the cap is land.
        const float narrowness = square(0.5F / std::max(1 - polarLand(*this, step), 0.5F));
        float least = 1;
        for (int row = step > 0 ? kRows / 2 : kRows / 2 - 1; row >= 0 && row < kRows; row += step) {
            // Near a pole the shores are never far apart.
            if (mesh.rows[row].cosine > 0.4F) {
                least = std::min(least, static_cast<float>(smoothstep(0, 0.2, row_land[row])));
            }
            shored[row] = least;
            overturning[row] = least * narrowness;
        }
    }
}

} // namespace craton
