#include "core/pipeline/past/past_ground.h"

#include "core/history/orogeny.h"
#include "core/relief/setting.h"

namespace craton {
namespace {

/// Over this time today's pattern of ages gives way to the one that the past ridges make.
constexpr double kFloorFadeMyr = 18;
/// A range of no height leaves ordinary land, which stands about this high.
constexpr double kPlatformM = 420;
/// The convergence and its length that every belt is taken to have had. Only ratios are used.
constexpr double kUsualClosingMmPerYr = 40;
constexpr double kUsualBuildingMyr = 50;

/// Today's map with its ranges as they stood at a date.
struct Ranges {
    Field<float> height_m;
    Field<float> thickening_km;
    Field<float> active_km;
};

/// The thickening of a belt that stopped rising `since_myr` ago; it is still rising if negative.
double sutureThickening(double since_myr) {
    const double building_myr = std::max(0.0, kUsualBuildingMyr + std::min(0.0, since_myr));
    return thickeningAfter(kUsualClosingMmPerYr, building_myr, std::max(0.0, since_myr));
}

Ranges rangesAt(const Cargo& cargo, double myr_ago, double metres_per_km) {
    Ranges ranges{cargo.height_m, cargo.thickening_km, cargo.active_thickening_km};
    forEachCell(cargo.height_m.grid(), [&](Cell cell) {
        const double now_km = cargo.thickening_km[cell];
        if (now_km < 0.05) {
            return;
        }
        double active_km = cargo.active_thickening_km[cell];
        double old_km = std::sqrt(std::max(0.0, square(now_km) - square(active_km)));
        const double began = cargo.began_myr_ago[cell];
        if (active_km > 0) {
            active_km *= thickeningAfter(kUsualClosingMmPerYr, std::max(0.0, began - myr_ago), 0) /
                         thickeningAfter(kUsualClosingMmPerYr, began, 0);
        }
        const double age_myr = cargo.suture_age_myr[cell];
        if (old_km > 0) {
            old_km *= sutureThickening(age_myr - myr_ago) / sutureThickening(age_myr);
        }
        const double then_km = std::sqrt(square(active_km) + square(old_km));
        ranges.active_km[cell] = static_cast<float>(active_km);
        ranges.thickening_km[cell] = static_cast<float>(then_km);
        if (cargo.height_m[cell] > 0) {
            ranges.height_m[cell] *= static_cast<float>((kPlatformM + metres_per_km * then_km) /
                                                        (kPlatformM + metres_per_km * now_km));
        }
    });
    return ranges;
}

/// What the rafts over one point do to the floor under them.
struct Overlay {
    double raise_m = 0;
    double sink_m = 0;
    /// Of the raft that raises it most.
    Stencil stencil{};
    FacePoint place{};
    float inside_km = -1e4;

    /// A trench beside one block does not cut into another.
    double change() const { return raise_m + sink_m * smoothstep(1500, 0, raise_m); }
};

Overlay overlayAt(const Cargo& cargo, const Ranges& ranges, const Moment& moment, const Vec3& point,
                  double floor_m) {
    Overlay overlay;
    for (std::size_t index = 0; index < cargo.rafts.size(); ++index) {
        const Raft& raft = cargo.rafts[index];
        const Vec3 now = moment.block_to_today[index] * point;
        if (now.dot(raft.centre) < raft.reach_cos) {
            continue;
        }
        const FacePoint place = locate(now);
        const float inside_km = raft.inside_km.nearest(place);
        if (inside_km < -800) {
            continue;
        }
        const float hold = inside_km > 200 ? 1 : raft.hold.at(place);
        if (hold == 0) {
            continue;
        }
        const Stencil stencil = ranges.height_m.grid().stencil(place);
        const double change_m = hold * (ranges.height_m.at(stencil) - floor_m);
        overlay.sink_m = std::min(overlay.sink_m, change_m);
        overlay.inside_km = std::max(overlay.inside_km, inside_km);
        if (change_m > overlay.raise_m) {
            overlay.raise_m = change_m;
            overlay.stencil = stencil;
            overlay.place = place;
        }
    }
    return overlay;
}

} // namespace

PastGround pastGround(const World& today, const Cargo& cargo, const Moment& moment,
                      const History& then) {
    const Grid& grid = cargo.height_m.grid();
    const double myr_ago = moment.myr_ago;
    const Ranges ranges =
        rangesAt(cargo, myr_ago,
                 kMetresPerThickeningKm * today.recipe.parameters.number("relief.mountains"));
    const double faded = smoothstep(kFleetingMyr, kFloorFadeMyr, myr_ago);
    const double gone = smoothstep(0, kFleetingMyr, myr_ago);
    const Field<float> inside = awayFromEdges(then.plate);

    PastGround ground{agedFloor(then.floor_age_myr, grid), Field<Flag>(grid), Field<float>(grid),
                      Field<float>(grid), Field<FacePoint>(grid)};
    forEachCell(grid, [&](Cell cell, const Vec3& point) {
        const FacePoint here = grid.place(cell);
        const bool by_edge = inside.nearest(here) < 0.99F;
        const Label plate = by_edge ? dominant(then.plate, here) : then.plate.nearest(here);
        const FacePoint place = locate(moment.plate_to_today[plate] * point);
        const Stencil stencil = grid.stencil(place);
        const bool survives = today.history->plate.nearest(place) == plate;
        auto kept = mix<double>(1, survives ? cargo.open_sea.at(stencil) : 0, gone);
        if (kept > 0) {
            const double age_myr =
                std::max<double>(kFleetingMyr, cargo.feature_age_myr.at(stencil));
            kept *= smoothstep(age_myr, 0.6 * age_myr, myr_ago);
        }
        // Two plates' floors do not match where they now meet, so both smooth out towards the edge.
        const auto rough = mix<double>(1, by_edge ? inside.at(here) : 1, gone);
        const Vec3f parts_m = cargo.floor_m.at(stencil);
        const double floor_m = mix<double>(parts_m[0], ground.height_m[cell], faded) +
                               rough * mix<double>(parts_m[2], parts_m[1], kept);

        const Overlay overlay = overlayAt(cargo, ranges, moment, point, floor_m);
        const double height_m = floor_m + overlay.change();
        const bool rafted = overlay.raise_m > 0;
        ground.height_m[cell] = static_cast<float>(height_m);
        ground.today[cell] = rafted ? overlay.place : place;
        ground.continental[cell] = overlay.inside_km > -200 && height_m > -400 ? 1 : 0;
        if (rafted && height_m > -400) {
            ground.thickening_km[cell] = ranges.thickening_km.at(overlay.stencil);
            ground.active_thickening_km[cell] = ranges.active_km.at(overlay.stencil);
        }
    });
    return ground;
}

} // namespace craton
