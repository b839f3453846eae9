#include "core/relief/setting.h"

#include "core/sphere/distance.h"
#include "core/sphere/filters.h"
#include "core/sphere/quick_exp.h"
#include "core/sphere/tasks.h"

namespace craton {
namespace {

/// What the three parts of the setting share.
struct Survey {
    const BroadNoise& noise;
    const Plates& plates;
    const History& history;
    const Grid& grid;
    /// One kilometre, in radians.
    double km;
    /// From the outline of the continental crust.
    Field<float> outline_km{};
    /// 1 on a margin that is a plate boundary, and 0 on a passive one.
    Field<float> active{};
    /// From the nearest continental nucleus.
    Field<float> anchor_km{};

    /// 1 near a nucleus, fading to 0 at `reach_km`. No sea may cut a nucleus off from its
    /// continent.
    double anchored(Cell cell, double reach_km) const {
        return smoothstep(reach_km, 0.5 * reach_km, anchor_km[cell]);
    }

    template <typename Value>
    SmoothField field(const Value& value) const {
        return SmoothField(tabulate<float>(grid, value));
    }
};

Field<float> outlineKm(const Survey& survey) {
    const Field<float> outline =
        blur(signedDistance(survey.history.continental, std::min(1.0, 1600 * survey.km)),
             0.55 * survey.grid.spacing());
    return tabulate<float>(survey.grid, [&](Cell cell) { return outline[cell] / survey.km; });
}

Field<float> activeMargins(const Survey& survey) {
    std::vector<Vec3> points;
    for (const Boundary& boundary : survey.history.boundaries) {
        points.insert(points.end(), boundary.points.begin(), boundary.points.end());
    }
    const Nearest boundary = nearestPoint(survey.grid, points, 650 * survey.km);
    return tabulate<float>(survey.grid, [&](Cell cell) {
        return smoothstep(650, 220, boundary.distance_rad[cell] / survey.km);
    });
}

Field<float> anchorKm(const Survey& survey) {
    return tabulate<float>(survey.grid, [&](Cell /*cell*/, const Vec3& point) {
        double least = 2;
        for (const Vec3& anchor : survey.plates.land_anchors) {
            least = std::min(least, (point - anchor).squaredNorm());
        }
        return std::sqrt(least) / survey.km;
    });
}

void setMargins(const Survey& survey, Setting& setting) {
    const Field<float> rounded_km = blur(survey.outline_km, 130 * survey.km);
    const Field<float> bulk = blur(asShare(survey.history.continental), 450 * survey.km);
    const Field<float>& silted = survey.noise.silted;
    const Field<float>& stretched = survey.noise.stretched;
    const Field<float> broad_km = blur(survey.outline_km, 330 * survey.km);
    const Field<float>& bights = survey.noise.bights;
    const Field<float>& gulfs = survey.noise.gulfs;
    const Field<float>& foundered = survey.noise.foundered;

    // Passive shelves are about three times as wide as active ones (Harris and others 2014).
    const auto shelf_km = tabulate<float>(survey.grid, [&](Cell cell) {
        const double passive_km = std::min(700.0, 175 * portable::quickExp(2.3 * stretched[cell]));
        return mix(15 + passive_km * smoothstep(0.02, 0.4, bulk[cell]) *
                            (1 - 0.6 * survey.anchored(cell, 800)),
                   22 + 70 * smoothstep(0, 0.7, gulfs[cell]), survey.active[cell]);
    });
    const auto smoothness = [&](Cell cell) {
        return smoothstep(-0.4, 0.2, silted[cell] - 0.4 * stretched[cell]);
    };
    setting.shelf_km = SmoothField(shelf_km);
    setting.inland_km = survey.field([&](Cell cell) {
        const double rounding = std::max<double>(smoothness(cell), 0.8 * survey.active[cell]) *
                                smoothstep(0.1, 0.35, bulk[cell]);
        // Basins open in front of a range, so that even an active coast has gulfs and headlands.
        const double gulf_km = 140 * smoothstep(-0.1, 0.8, gulfs[cell]) * survey.active[cell] *
                               smoothstep(0.15, 0.45, bulk[cell]) *
                               smoothstep(520, 60, survey.outline_km[cell]);
        // A torn margin curves between bights and salients, and its corners are worn off.
        const double bight_km =
            (170 * bights[cell] + 0.8 * std::min(0.0F, broad_km[cell] - rounded_km[cell])) *
            smoothstep(0.12, 0.4, bulk[cell]) * (1 - survey.anchored(cell, 900));
        return mix<double>(survey.outline_km[cell], rounded_km[cell], rounding) +
               0.65 * shelf_km[cell] - gulf_km +
               mix(bight_km + 25, std::min(0.0, 0.6 * bight_km), survey.active[cell]);
    });
    setting.ragged_km = survey.field([&](Cell cell) {
        return mix(85.0, 12.0, smoothness(cell)) * (1 - 0.45 * survey.active[cell]);
    });
    const Field<float>& faulted = survey.noise.faulted;
    setting.shattered = survey.field([&](Cell cell) {
        const double amount =
            smoothstep(0.17, 0.45, faulted[cell] - 0.3 * silted[cell] + 0.25 * stretched[cell]);
        return amount * (1 - survey.anchored(cell, 1000)) *
               smoothstep(16, 6, survey.history.active_thickening_km[cell]) *
               smoothstep(mix(620.0, 300.0, survey.active[cell]),
                          mix(330.0, 140.0, survey.active[cell]), survey.outline_km[cell]);
    });
    setting.slope_km = survey.field([&](Cell cell) {
        return mix(105 * portable::quickExp(0.7 * stretched[cell]), 50.0, survey.active[cell]);
    });
    setting.terrace_km = survey.field([&](Cell cell) {
        return 430 * smoothstep(-0.25, 0.8, foundered[cell] + 0.5 * stretched[cell]) *
               (1 - survey.active[cell]);
    });
}

Field<float> grainKm(const Survey& survey) {
    std::vector<Vec3> points;
    for (const Boundary& boundary : survey.history.boundaries) {
        if (boundary.converges() || boundary.kind == BoundaryClass::Rift) {
            points.insert(points.end(), boundary.points.begin(), boundary.points.end());
        }
    }
    for (const Suture& suture : survey.history.sutures) {
        // A young belt has refolded whatever lay under it.
        std::ranges::copy_if(smoothed(suture.points, 11), std::back_inserter(points),
                             [&](const Vec3& point) {
                                 return survey.history.active_thickening_km.nearest(point) < 2;
                             });
    }
    const Field<float> distance =
        blur(nearestPoint(survey.grid, points, 1800 * survey.km).distance_rad,
             0.6 * survey.grid.spacing());
    return tabulate<float>(survey.grid, [&](Cell cell) { return distance[cell] / survey.km; });
}

void setInteriors(const Survey& survey, const Parameters& parameters, Setting& setting) {
    const Plates& plates = survey.plates;
    const History& history = survey.history;
    const double lift = kMetresPerThickeningKm * parameters.number("relief.mountains");
    const double roughness = parameters.number("relief.roughness");
    const Field<float>& swell = survey.noise.swell;
    const Field<float>& sag = survey.noise.sag;
    const Field<float>& rim = survey.noise.rim;
    const Field<float>& rock = survey.noise.rock;
    const Field<float> load_km = blur(history.active_thickening_km, 330 * survey.km);
    const auto ruggedness = [&](Cell cell) {
        return plates.ruggedness.empty() ? 1.0 : plates.ruggedness[cell];
    };

    // A range bends the plate down beside it.
    const auto basin = tabulate<float>(survey.grid, [&](Cell cell) {
        const double foreland = smoothstep(0.3, 3.5, load_km[cell] - history.thickening_km[cell]);
        return std::max(foreland, smoothstep(0.1, 0.7, sag[cell]) *
                                      smoothstep(5, 1, history.thickening_km[cell]));
    });
    // A margin that rifted lately still stands high, behind an escarpment.
    const auto scarp = [&](Cell cell) {
        return smoothstep(0.12, 0.6, rim[cell]) * (1 - survey.active[cell]);
    };
    const auto platform_m = tabulate<float>(survey.grid, [&](Cell cell) {
        const double inland_km = survey.outline_km[cell];
        const double extra_km = 0.8 + 2.1 * smoothstep(-0.45, 0.3, swell[cell]) +
                                4.8 * smoothstep(0.1, 0.8, swell[cell] * ruggedness(cell)) +
                                0.5 * smoothstep(200, 1500, inland_km);
        const double level_m = kMetresPerThickeningKm * extra_km +
                               720 * scarp(cell) * smoothstep(1100, 150, inland_km);
        const double height_m =
            level_m * (1 - 0.72 * basin[cell]) -
            190 * smoothstep(0.42, 0.85, sag[cell]) * smoothstep(900, 350, inland_km);
        return mix(height_m, std::max(height_m, 130.0), survey.anchored(cell, 1500));
    });
    setting.platform_m = SmoothField(platform_m);
    setting.basin = SmoothField(basin);
    setting.rise_km = survey.field([&](Cell cell) {
        return mix(300.0, 70.0, std::max<double>(scarp(cell), survey.active[cell]));
    });
    setting.hills_m = survey.field([&](Cell cell) {
        const double hills_m =
            (30 + 0.24 * std::max(0.0F, platform_m[cell])) * portable::quickExp(1.25 * rock[cell]);
        return (12 + std::min(380.0, hills_m) * (1 - 0.45 * plates.craton[cell]) *
                         (1 - 0.7 * basin[cell])) *
               roughness * ruggedness(cell);
    });
    setting.range_m = survey.field([&](Cell cell) { return lift * history.thickening_km[cell]; });
    setting.young_range_m =
        survey.field([&](Cell cell) { return lift * history.active_thickening_km[cell]; });
    setting.hardness = survey.field([&](Cell cell) {
        return (1 + 1.5 * plates.craton[cell]) * (1 - 0.35 * basin[cell]) *
               portable::quickExp(0.25 * rock[cell]);
    });
}

void setSeaFloor(const Survey& survey, Setting& setting) {
    const Field<float>& age_myr = survey.history.floor_age_myr;
    const Field<float> bare_m =
        blur(tabulate<float>(survey.grid, [&](Cell cell) { return floorHeightM(age_myr[cell]); }),
             0.55 * survey.grid.spacing());
    const Field<float>& mantle = survey.noise.mantle;
    const Field<float>& flood = survey.noise.flood;

    // A plume lifts the floor for a thousand kilometres round.
    Field<float> plumes(survey.grid);
    for (const Volcano& volcano : survey.history.volcanoes) {
        plumes[survey.grid.cellAt(volcano.at)] += static_cast<float>(
            volcano.height_m / (1 + volcano.age_myr / 20) / square(survey.km * 6371));
    }
    plumes = blur(plumes, 300 * survey.km);

    const auto buried = [&](Cell cell) {
        return smoothstep(-1300, -100, survey.outline_km[cell]) * (1 - 0.8 * survey.active[cell]);
    };
    setting.floor_m = survey.field([&](Cell cell) {
        const double aged = smoothstep(0, 40, age_myr[cell]);
        const double sediment_m = 0.9 * age_myr[cell] + 700 * square(buried(cell)) * aged;
        return bare_m[cell] + sediment_m + 420 * mantle[cell] +
               std::min(1100.0, 4.0 * plumes[cell]);
    });
    setting.plateau = survey.field([&](Cell cell) {
        return survey.noise.lava[cell] - 0.1 - smoothstep(35, 0, age_myr[cell]);
    });
    setting.floor_age_myr = SmoothField(blur(age_myr, 0.7 * survey.grid.spacing()));
    setting.floor_hills_m = survey.field([&](Cell cell) {
        return mix(290.0, 175.0, smoothstep(0, 90, age_myr[cell])) * (1 - 0.85 * buried(cell)) *
               portable::quickExp(0.6 * flood[cell]);
    });
}

} // namespace

double floorHeightM(double age_myr) {
    return age_myr < 20 ? -2600 - 365 * std::sqrt(std::max(age_myr, 0.0))
                        : -5651 + 2473 * portable::quickExp(-0.0278 * age_myr);
}

Setting settingOf(const BroadNoise& noise, const Parameters& parameters, const Plates& plates,
                  const History& history) {
    Survey survey{noise, plates, history, plates.plate.grid(), 1 / plates.radius_km};
    together([&] { survey.outline_km = outlineKm(survey); },
             [&] { survey.active = activeMargins(survey); },
             [&] { survey.anchor_km = anchorKm(survey); });
    Setting setting;
    together([&] { setMargins(survey, setting); },
             [&] { setInteriors(survey, parameters, setting); },
             [&] { setting.grain_km = SmoothField(grainKm(survey)); },
             [&] { setSeaFloor(survey, setting); });
    return setting;
}

} // namespace craton
