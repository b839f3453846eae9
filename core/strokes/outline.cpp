#include "core/strokes/outline.h"

#include "core/relief/setting.h"

#include <utility>

namespace craton {
namespace {

/// A wider brush gets no larger bays or coves than these, so its coast stays where it was painted.
constexpr double kLargestBayKm = 330;
constexpr double kLargestCoveKm = 105;

} // namespace

Outline::Outline(const Trace& trace, double radius_km)
    : bay_km_(squeezed(0.42 * radius_km, kLargestBayKm)),
      cove_km_(squeezed(0.36 * radius_km, kLargestCoveKm)),
      bays_(trace.key()("bays"), 7 * bay_km_ * trace.km(), 3 * bay_km_ * trace.km(), 0.65),
      coves_(trace.noise("coves", 4.2 * cove_km_, 0, 0.62)),
      raggedness_(trace.key()("raggedness"), 9 * bay_km_ * trace.km()) {}

double Outline::insideKm(const Site& site, double nudge) const {
    const double broad_km = bay_km_ * bays_(site.own) + nudge * site.radius_km;
    // The coves die away from the edge, so they leave no mark on a slope far out.
    const double from_edge = (site.radius_km + broad_km - site.distance_km) / (2 * cove_km_);
    const double ragged = mix(0.3, 1.35, smoothstep(-0.4, 0.3, raggedness_(site.own))) /
                          (1 + square(square(from_edge)));
    const double stray_km = broad_km + ragged * cove_km_ * coves_(site.own);
    return site.radius_km + squeezed(stray_km, kMostStray * site.radius_km) - site.distance_km;
}

double marginM(double offshore_km, double shelf_km, double slope_km, double floor_m) {
    if (offshore_km < shelf_km) {
        return kShelfBreakM * offshore_km / shelf_km;
    }
    // Steepest below the shelf's edge, and easing into a long rise.
    const double down = std::min(1.0, (offshore_km - shelf_km) / slope_km);
    const double left = square(square(1 - down)) * (1 + 4 * down);
    return mix(std::min(floor_m, kShelfBreakM), kShelfBreakM, left);
}

std::vector<float> lowGroundAlong(const Trace& trace, const Field<float>& height_m) {
    constexpr int kSpokes = 12;
    const Polyline& line = trace.spine().points;
    std::vector<float> low_m(line.size());
    parallelFor(static_cast<int>(line.size()), [&](int index) {
        const Vec3& point = line[index];
        const Vec3 left = line.size() > 1 ? leftOf(line, index) : northAt(point);
        std::vector<float> land_m;
        for (int spoke = 0; spoke < 2 * kSpokes; ++spoke) {
            const Vec3 way = rotationBy(point * (spoke * kPi / kSpokes)) * left;
            const double out_km = trace.radiusKm() * (spoke % 2 == 0 ? 0.7 : 1.4);
            const float there_m = height_m.at(travel(point, way, out_km * trace.km()));
            land_m.push_back(std::max(0.0F, there_m));
        }
        std::ranges::sort(land_m);
        low_m[index] = land_m[land_m.size() / 5];
    });
    // Over a radius or so either way.
    for (int pass = 0; pass < 32 && low_m.size() > 2; ++pass) {
        float before_m = low_m.front();
        for (std::size_t k = 0; k < low_m.size(); ++k) {
            const float after_m = low_m[std::min(k + 1, low_m.size() - 1)];
            before_m = std::exchange(low_m[k], (before_m + 2 * low_m[k] + after_m) / 4);
        }
    }
    return low_m;
}

} // namespace craton
