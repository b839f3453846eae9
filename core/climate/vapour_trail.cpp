#include "core/climate/vapour_trail.h"

namespace craton {

VapourTrail traceVapour(const Geography& geography, const Moisture& moisture,
                        Transport& transport) {
    const YearMap& vapour_mm = moisture.vapour_mm;
    transport.setLoss(mapOf([&](const Node& node) {
        return moisture.rain_mm_day[node.at] / vapour_mm[node.at] +
               moisture.exchange_per_day[node.at];
    }));
    const auto follow = [&](const auto& supply) {
        YearMap tagged_mm(kNodes);
        transport.relax(mapOf(supply), tagged_mm, 10);
        return tagged_mm;
    };
    const auto from_sea = [&](const Node& node) {
        return moisture.from_sea_mm_day[node.at] +
               moisture.exchange_per_day[node.at] * vapour_mm[node.at];
    };
    const auto mountains = [&](const Node& node) {
        return static_cast<float>(smoothstep(500, 1500, geography.crest_m[node.at]));
    };
    std::vector<Vec3f> points(kNodes);
    forEachNode([&](const Node& node) {
        points[node.at] =
            geography.planet.turn.toGround(meshPoint(node.row, node.at % kColumns)).cast<float>();
    });

    VapourTrail trail;
    for (int axis = 0; axis < 3; ++axis) {
        trail.source[axis] =
            follow([&](const Node& node) { return from_sea(node) * points[node.at][axis]; });
    }
    const YearMap marine_mm = follow(from_sea);
    trail.recycled = follow([&](const Node& node) { return moisture.from_land_mm_day[node.at]; });
    trail.lost_to_mountains =
        follow([&](const Node& node) { return moisture.rain_mm_day[node.at] * mountains(node); });
    trail.lost_on_the_way = follow([&](const Node& node) {
        return moisture.rain_mm_day[node.at] * (geography.land[node.at] * (1 - mountains(node)));
    });
    forEachNode([&](const Node& node) {
        const int at = node.at;
        const Year here_mm = marine_mm[at] + trail.recycled[at] + 1e-9F;
        const Year set_out_mm = here_mm + trail.lost_to_mountains[at] + trail.lost_on_the_way[at];
        for (YearMap& axis : trail.source) {
            axis[at] = axis[at] / (marine_mm[at] + 1e-9F);
        }
        trail.recycled[at] = trail.recycled[at] / here_mm;
        trail.lost_to_mountains[at] = trail.lost_to_mountains[at] / set_out_mm;
        trail.lost_on_the_way[at] = trail.lost_on_the_way[at] / set_out_mm;
    });
    return trail;
}

} // namespace craton
