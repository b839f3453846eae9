#include "core/atlas/drawn/scenery.h"

#include "core/atlas/view.h"
#include "core/pipeline/world.h"
#include "core/relief/faults.h"
#include "core/strokes/woods.h"

namespace craton::drawn {
namespace {

constexpr double kContinentalArcKm = 290;
constexpr double kExtinctMyr = 4;

/// The relief that earns a mountain. The more ground a mark stands for, the more it takes.
double mountainM(double km_per_pt) {
    return 195 * std::pow(km_per_pt, 0.27);
}

void readRelief(const Survey& survey, const Look& look, Scenery& scenery) {
    const Mesh& mesh = survey.mesh;
    const Plane near_m = blurred(survey.height_m, mix(4.0, 2.5, survey.farness()));
    const Plane broad_m = blurred(near_m, mix(16.0, 11.0, survey.farness()));
    const Plane variance = blurred(
        planeOf(mesh, [&](int node) { return square(survey.height_m[node] - broad_m[node]); }), 8);
    const double earns_m = mountainM(survey.km_per_pt) / (look[MapWeight::Mountains] + 1e-6);
    scenery.grandeur = planeOf(mesh, [&](int node) {
        const double above_m = near_m[node] - broad_m[node];
        // The same ridge counts for more on high ground.
        const double lofty = mix(0.75, 1.3, smoothstep(200, 2500, near_m[node]));
        return (0.5 * above_m + std::sqrt(variance[node])) * lofty / earns_m;
    });
    scenery.crest = planeOf(mesh, [&](int node) {
        return (near_m[node] - broad_m[node]) / (std::sqrt(variance[node]) + 0.01F);
    });
}

/// 1 where the author has painted a forest, which must show whatever the pattern of woods.
Plane plantedOf(const World& world, const Survey& survey) {
    Plane planted(survey.mesh);
    const double radius_km = world.radiusKm();
    for (const Stroke& stroke : world.recipe.strokes) {
        if (stroke.tool != "forest" || stroke.hidden || stroke.points.empty()) {
            continue;
        }
        checkCancelled();
        Polyline line;
        for (const LatLon& point : stroke.points) {
            line.push_back(pointAt(point));
        }
        const double reach_rad = std::max(stroke.radius_km, 1.0) / radius_km;
        line = line.size() > 1 ? craton::respaced(line, reach_rad / 2) : line;
        const Cap cap = capOf(line);
        const double within = std::cos(std::min(cap.radius_rad + reach_rad, kPi));
        for (int node = 0; node < survey.mesh.count(); ++node) {
            const Vec3& point = survey.plots[node].point;
            if (point.dot(cap.centre) >= within && std::ranges::any_of(line, [&](const Vec3& on) {
                    return (on - point).squaredNorm() < square(reach_rad);
                })) {
                planted[node] = 1;
            }
        }
    }
    return planted;
}

template <typename Test>
Plane shareOf(const Survey& survey, double sigma_pt, const Test& test) {
    return blurred(planeOf(survey.mesh, [&](int node) { return test(survey.plots[node]); }),
                   sigma_pt);
}

void readCover(const World& world, const Survey& survey, const Look& look, Scenery& scenery) {
    const Mesh& mesh = survey.mesh;
    const Key key = Key(world.recipe.seed)("drawn");
    // A map that showed every tree would have no room for anything else, so woods stand in patches.
    const Plane thickness = shareOf(survey, 4, [](const Plot& plot) {
        switch (plot.biome) {
        case Biome::Rainforest:
        case Biome::TemperateRainforest:
            return 0.05;
        case Biome::Taiga:
        case Biome::TemperateForest:
            return -0.2;
        case Biome::DryForest:
            return -0.5;
        case Biome::Sea:
            return -0.6;
        case Biome::Grassland:
        case Biome::Savanna:
        case Biome::Scrub:
            return -1.9;
        default:
            return -4.0;
        }
    });
    const Plane planted = blurred(plantedOf(world, survey), 3);
    const Plane woods =
        patchesOf(survey, key("woods"), mix(190.0, 85.0, smoothstep(3, 40, survey.km_per_pt)));
    const double more = look[MapWeight::Woods] > 0 ? 0.9 * std::log2(look[MapWeight::Woods]) : -99;
    scenery.woods = planeOf(mesh, [&](int node) {
        const bool is_forest = isForest(survey.plots[node].biome);
        return woods.at(mesh.position(node)) + thickness[node] + more - 0.15 * look.bluntness() +
               0.4 * survey.farness() + (is_forest ? 4 * planted[node] : 0);
    });

    const Plane open = patchesOf(survey, key("open"), 80);
    const Plane sodden = shareOf(survey, 3, [](const Plot& plot) {
        return plot.biome != Biome::Glacier && plot.wetness > 0.6F;
    });
    const Plane desert =
        shareOf(survey, 4, [](const Plot& plot) { return plot.biome == Biome::HotDesert; });
    const double low_m = 35 + 2.5 * survey.km_per_pt;
    scenery.marsh = planeOf(mesh, [&](int node) {
        const double flat = smoothstep(0.3, 0.08, scenery.grandeur[node]);
        const double low = smoothstep(3 * low_m, 0.3 * low_m, survey.height_m[node]);
        return 3.1 * sodden[node] * flat * low - 3.3 - open.at(mesh.position(node));
    });
    scenery.marsh = blurred(scenery.marsh, 4);
    scenery.dunes = planeOf(mesh, [&](int node) {
        return 5 * (desert[node] - 1) + open.at(mesh.position(node)) + 0.2 -
               1.5 * scenery.grandeur[node];
    });
    scenery.dotted = patchesOf(survey, key("dotted"), 60);
    const Plane frozen = shareOf(survey, 6, [](const Plot& plot) { return plot.frozen; });
    const Plane floes = patchesOf(survey, key("floes"), 28);
    scenery.frozen = planeOf(mesh, [&](int node) {
        return frozen[node] * (1 + 0.75 * (1 - frozen[node]) * floes.at(mesh.position(node)));
    });
}

QPolygonF ventsOf(const World& world, const Projection& map) {
    QPolygonF vents;
    if (!world.history) {
        return vents;
    }
    const auto add = [&](const Vec3& point) {
        if (const auto position = map.positionOf(point)) {
            vents << *position;
        }
    };
    for (const Volcano& volcano : world.history->volcanoes) {
        if (volcano.age_myr < kExtinctMyr) {
            add(volcano.at);
        }
    }
    const double km = 1 / world.radiusKm();
    for (const Boundary& boundary : world.history->boundaries) {
        if (!boundary.subducts()) {
            continue;
        }
        const Polyline line = craton::respaced(boundary.points, 260 * km);
        const bool islands = boundary.kind == BoundaryClass::IslandArc;
        for (int k = 1; k + 1 < std::ssize(line); ++k) {
            add(travel(line[k], leftOf(line, k),
                       (islands ? kIslandArcKm : kContinentalArcKm) * km));
        }
    }
    return vents;
}

} // namespace

Scenery sceneryOf(const World& world, const Survey& survey, const Projection& map,
                  const Look& look) {
    Scenery scenery;
    readRelief(survey, look, scenery);
    readCover(world, survey, look, scenery);
    scenery.vents = ventsOf(world, map);
    return scenery;
}

} // namespace craton::drawn
