#include "core/relief/volcanoes.h"

#include "core/model/planet.h"
#include "core/relief/faults.h"
#include "core/sphere/noise.h"
#include "core/sphere/sweep.h"
#include "core/sphere/tasks.h"

#include <atomic>

namespace craton {
namespace {

/// Earth has about 10,000 seamounts of 1,000 m or more (Harris and others 2014).
constexpr double kSeamountsOnEarthSizedGlobe = 19000;
constexpr double kContinentalArcKm = 290;

struct Cone {
    Vec3 at;
    double height_m = 0;
    double radius_km = 0;
    /// Waves cut it off here.
    double ceiling_m = 1e4;
};

std::vector<Cone> arcCones(Key key, const Boundary& boundary, double km) {
    std::vector<Cone> cones;
    const bool islands = boundary.kind == BoundaryClass::IslandArc;
    const Noise gaps(key("gaps"), 2200 * km);
    const Polyline line = respaced(boundary.points, 65 * km);
    for (int k = 2; k + 2 < std::ssize(line); ++k) {
        const Key cone = key(boundary.left)(boundary.right)(k);
        const double behind_km =
            (islands ? kIslandArcKm : kContinentalArcKm) + cone("behind").uniform(-22, 22);
        const Vec3 at = travel(line[k], leftOf(line, k), behind_km * km);
        if (cone("built").uniform() < 0.72 + gaps(at)) {
            const double height_m =
                mix(700.0, islands ? 3300.0 : 2400.0, square(cone("height").uniform()));
            cones.push_back({travel(at, cone("aside").direction(at), 15 * km), height_m,
                             height_m / (islands ? 58 : 75)});
        }
    }
    return cones;
}

std::vector<Cone> hotSpotCones(const Setting& setting, const History& history) {
    std::vector<Cone> cones;
    for (const Volcano& volcano : history.volcanoes) {
        if (setting.inland_km.at(volcano.at) > 0) {
            const double height_m = 0.36 * volcano.height_m / (1 + volcano.age_myr / 6);
            cones.push_back({volcano.at, height_m, 25 + height_m / 60});
        } else {
            // An island lasts some ten million years, and then goes down with the cooling floor.
            const double ceiling_m = 3600 * portable::exp(-volcano.age_myr / 7) -
                                     230 * std::sqrt(std::max(0.0, volcano.age_myr - 9));
            cones.push_back({volcano.at, volcano.height_m, 25 + volcano.height_m / 68, ceiling_m});
        }
    }
    return cones;
}

/// Their heights fall off exponentially (Smith and Jordan 1988), and they stand in swarms. `first`
/// and `end` number the places that are tried.
std::vector<Cone> seamounts(Key key, const Noise& swarms, const Setting& setting, int first,
                            int end) {
    std::vector<Vec3> places;
    for (int index = first; index < end; ++index) {
        places.push_back(key(index)("at").point());
    }
    const std::vector<double> crowding = swarms.atEach(places);
    std::vector<Cone> cones;
    for (int index = first; index < end; ++index) {
        const Key seamount = key(index);
        const Vec3& at = places[index - first];
        const double swarm = smoothstep(-0.35, 0.75, crowding[index - first]);
        if (seamount("built").uniform() > 0.08 + swarm) {
            continue;
        }
        const FacePoint place = locate(at);
        if (setting.inland_km.at(place) > -200) {
            continue;
        }
        // Old, thick plate can carry a taller load.
        const double scale_m = mix(380.0, 950.0, swarm) *
                               mix(0.55, 1.0, smoothstep(0, 60, setting.floor_age_myr.at(place)));
        const double height_m =
            std::min(5600.0, 600 - scale_m * portable::log(1 - seamount("height").uniform()));
        cones.push_back({at, height_m, 12 + height_m / 75, seamount("top").uniform(-1500, 500)});
    }
    return cones;
}

/// Cones that overlap stand on the same ground, not on each other. So only the highest counts at a
/// cell, and threads can build them in any order.
class ConeBuilder {
public:
    ConeBuilder(Key key, double km, const Field<float>& ground_m)
        : km_(km), ground_m_(ground_m), built_m_(ground_m.grid()),
          flanks_(key("flanks"), 70 * km, 2.2 * ground_m.grid().spacing(), 0.6) {}

    const Field<float>& builtM() const { return built_m_; }

    void build(const std::vector<Cone>& cones) {
        struct Flank {
            Cell cell;
            const Cone* cone;
            double radius_rad;
        };
        const Grid& grid = ground_m_.grid();
        std::vector<Flank> flanks;
        std::vector<Vec3> points;
        for (const Cone& cone : cones) {
            // A grid too coarse for a cone shows it wider and lower, with the same volume.
            const double radius = std::sqrt(square(cone.radius_km * km_) + square(grid.spacing()));
            forCellsNear(grid, cone.at, std::min(0.45, 1.25 * radius),
                         [&](Cell cell, const Vec3& point) {
                             flanks.push_back({cell, &cone, radius});
                             points.push_back(point);
                         });
        }
        const std::vector<double> rough = flanks_.atEach(points);
        for (std::size_t k = 0; k < flanks.size(); ++k) {
            const auto& [cell, cone, radius] = flanks[k];
            const double height_m = cone->height_m * square(cone->radius_km * km_ / radius);
            const double reach = (points[k] - cone->at).norm() / radius * (1 + 0.2 * rough[k]);
            const double inward = std::max(0.0, 1 - reach);
            raise(cell, static_cast<float>(std::min(height_m * inward * (0.45 + 0.55 * inward),
                                                    cone->ceiling_m - ground_m_[cell])));
        }
    }

private:
    void raise(Cell cell, float rise_m) {
        const std::atomic_ref highest_m(built_m_[cell]);
        float seen_m = highest_m.load(std::memory_order_relaxed);
        while (seen_m < rise_m &&
               !highest_m.compare_exchange_weak(seen_m, rise_m, std::memory_order_relaxed)) {
        }
    }

    double km_;
    const Field<float>& ground_m_;
    Field<float> built_m_;
    Noise flanks_;
};

} // namespace

std::vector<Vec3> liveVolcanoes(std::uint64_t seed, const History& history,
                                double planet_radius_km) {
    constexpr double kOldestLiveMyr = 3;
    const Key arcs = Key(seed)("relief")("volcanoes")("arcs");
    std::vector<Vec3> vents;
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.subducts()) {
            for (const Cone& cone : arcCones(arcs, boundary, 1 / planet_radius_km)) {
                vents.push_back(cone.at);
            }
        }
    }
    for (const Volcano& volcano : history.volcanoes) {
        if (volcano.age_myr < kOldestLiveMyr) {
            vents.push_back(volcano.at);
        }
    }
    return vents;
}

void buildVolcanoes(Key key, const Setting& setting, const History& history,
                    double planet_radius_km, Relief& relief) {
    const double km = 1 / planet_radius_km;
    ConeBuilder builder(key, km, relief.height_m);
    const auto chains = [&] {
        parallelFor(static_cast<int>(history.boundaries.size()), [&](int index) {
            if (history.boundaries[index].subducts()) {
                builder.build(arcCones(key("arcs"), history.boundaries[index], km));
            }
        });
    };
    const auto scattered = [&] {
        const Key sea = key("seamounts");
        const Noise swarms(sea("swarms"), 3200 * km, 380 * km, 0.7);
        const auto count =
            static_cast<int>(kSeamountsOnEarthSizedGlobe / square(km * kEarthRadiusKm));
        parallelBlocks(count, 256, [&](std::int64_t begin, std::int64_t end) {
            builder.build(
                seamounts(sea, swarms, setting, static_cast<int>(begin), static_cast<int>(end)));
        });
    };
    together([&] { builder.build(hotSpotCones(setting, history)); }, chains, scattered);
    forEachCell(relief.height_m.grid(), [&](Cell cell) {
        relief.height_m[cell] += builder.builtM()[cell];
        relief.uplift_m_per_myr[cell] += 0.1F * builder.builtM()[cell];
    });
}

} // namespace craton
