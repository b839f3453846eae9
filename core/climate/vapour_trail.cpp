#include "core/climate/vapour_trail.h"

namespace craton {

VapourTrail traceVapour(const Geography& geography, const Moisture& moisture,
                        Transport& transport) {
    const YearMap& vapour_mm = moisture.vapour_mm;
    transport.setLoss(mapOf([&](const MeshNode& node) {
        return moisture.rain_mm_day[node.at] / vapour_mm[node.at] +
               moisture.exchange_per_day[node.at];
    }));
    const auto follow = [&](const auto& supply) {
        YearMap tagged_mm;
        transport.relax(mapOf(supply), tagged_mm, 10);
        return tagged_mm;
    };
    const auto from_sea = [&](const MeshNode& node) {
        return moisture.from_sea_mm_day[node.at] +
               moisture.exchange_per_day[node.at] * vapour_mm[node.at];
    };
    const auto mountains = [&](const MeshNode& node) {
        return static_cast<float>(smoothstep(500, 1500, geography.crest_m[node.at]));
    };
    std::vector<Vec3f> points(kNodes);
    forEachNode([&](const MeshNode& node) {
        points[node.at] =
            geography.planet.turn.toGround(meshPoint(node.row, node.at % kColumns)).cast<float>();
    });

    const auto source_along = [&](int axis) {
        return follow([&](const MeshNode& node) { return from_sea(node) * points[node.at][axis]; });
    };
    const std::array source_mm{source_along(0), source_along(1), source_along(2)};
    const YearMap marine_mm = follow(from_sea);
    const YearMap recycled_mm =
        follow([&](const MeshNode& node) { return moisture.from_land_mm_day[node.at]; });
    const YearMap on_mountains_mm = follow(
        [&](const MeshNode& node) { return moisture.rain_mm_day[node.at] * mountains(node); });
    const YearMap on_the_way_mm = follow([&](const MeshNode& node) {
        return moisture.rain_mm_day[node.at] * (geography.land[node.at] * (1 - mountains(node)));
    });

    VapourTrail trail;
    forEachNode([&](const MeshNode& node) {
        const int at = node.at;
        const Year& rain = moisture.rain_mm_day[at];
        const Year here_mm = marine_mm[at] + recycled_mm[at] + 1e-9F;
        const Year set_out_mm = here_mm + on_mountains_mm[at] + on_the_way_mm[at];
        for (int axis = 0; axis < 3; ++axis) {
            trail.source[axis][at] =
                meanByRain(source_mm[axis][at] / (marine_mm[at] + 1e-9F), rain);
        }
        trail.recycled[at] = meanByRain(recycled_mm[at] / here_mm, rain);
        trail.lost_to_mountains[at] = (on_mountains_mm[at] / set_out_mm).mean();
        trail.lost_on_the_way[at] = (on_the_way_mm[at] / set_out_mm).mean();
    });
    return trail;
}

} // namespace craton
