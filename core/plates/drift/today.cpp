#include "core/plates/drift/today.h"

#include "core/plates/drift/overview.h"
#include "core/plates/drift/paths.h"
#include "core/plates/drift/ridges.h"
#include "core/plates/outlines.h"
#include "core/plates/torn_margins.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"
#include "core/sphere/smooth_field.h"

namespace craton::drift {
namespace {

constexpr double kOutlineSmoothingRad = 0.035;
/// A lone parcel or two is too small to have a shape of its own.
constexpr double kSmallestPatchSr = 0.0008;
/// History adds the ranges that are still rising, so a pile is eased into this.
constexpr double kHighestPileKm = 30;

/// Removes islets and ponds.
void despeckle(Field<Flag>& continental) {
    const Pieces pieces = connectedPieces(
        tabulate<Label>(continental.grid(), [&](Cell cell) { return continental[cell]; }));
    for (Cell cell = 0; cell < continental.size(); ++cell) {
        const double least_sr = continental[cell] != 0 ? kSmallestPatchSr : 3 * kSmallestPatchSr;
        if (pieces.area_sr[pieces.piece[cell]] < least_sr) {
            continental[cell] = continental[cell] != 0 ? 0 : 1;
        }
    }
}

/// Where smoothing has moved a border, the crust that changed sides joins a terrane of its new
/// plate, so that no suture runs along the old line. Sea floor has no terrane.
Field<Label> terranesWithinPlates(const Field<Label>& carried, const Plates& plates,
                                  const Lithosphere& crust, const Overview& view) {
    const Grid& grid = carried.grid();
    Field<Label> terrane(grid, kNoLabel);
    std::vector<Cell> settled;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (plates.continental[cell] != 0 &&
            view.plates[view.plate_of[crust.terranes[carried[cell]].plate]].spin_rad_per_myr ==
                plates.plates[plates.plate[cell]].spin_rad_per_myr) {
            terrane[cell] = carried[cell];
            settled.push_back(cell);
        }
    }
    for (std::size_t k = 0; k < settled.size(); ++k) {
        const Cell cell = settled[k];
        for (const Cell next : grid.neighbours(cell)) {
            if (terrane[next] == kNoLabel && plates.continental[next] != 0 &&
                plates.plate[next] == plates.plate[cell]) {
                terrane[next] = terrane[cell];
                settled.push_back(next);
            }
        }
    }
    return terrane;
}

/// Numbers the terranes and provinces so that each lies in one plate. A plate's sea floor is one
/// of each. `carried` is the simulation's terrane in every cell.
void labelCrust(const Field<Label>& carried, const Lithosphere& crust, const Overview& view,
                Plates& plates) {
    const Grid& grid = carried.grid();
    const Field<Label> terrane = terranesWithinPlates(carried, plates, crust, view);
    Paths paths = pathsOf(crust, view.plate_of);
    plates.terrane = plates.province = Field<Label>(grid);
    plates.wandering = {Field<Label>(grid, kNoLabel), std::move(paths.blocks)};

    // Sea floor comes first, so that it keeps its plate's number.
    using Numbers = std::map<std::pair<int, Label>, Label>;
    Numbers terranes;
    Numbers provinces;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const Label plate = plates.plate[cell];
        const auto number = [&](Numbers& numbers, int name) {
            const auto next = static_cast<Label>(plates.plates.size() + numbers.size());
            return numbers.try_emplace({name, plate}, next).first->second;
        };
        plates.terrane[cell] = plates.province[cell] = plate;
        if (plates.continental[cell] != 0) {
            const Label own = terrane[cell] == kNoLabel ? carried[cell] : terrane[cell];
            plates.terrane[cell] = number(terranes, own);
            plates.province[cell] = number(provinces, crust.terranes[own].province);
            plates.wandering.block[cell] = paths.block_of[own];
        }
    }
    plates.events = eventsOf(crust);
}

/// The belts that stand out of the thickened crust. Relief gives a continent its broad swells
/// itself, and folds whatever it is handed into ranges.
Field<float> crestsOf(const Field<float>& pile_km) {
    const double spacing = pile_km.grid().spacing();
    const Field<float> belts_km = blur(pile_km, 0.8 * spacing);
    const Field<float> swells_km = blur(pile_km, 3 * spacing);
    return tabulate<float>(pile_km.grid(), [&](Cell cell) {
        return 2.2F * std::max(0.0F, belts_km[cell] - 0.85F * std::min(swells_km[cell], 8.0F));
    });
}

double easedPileKm(double pile_km) {
    return std::max(0.0, pile_km) / std::sqrt(1 + square(pile_km / kHighestPileKm));
}

/// Airy's isostasy on land, and the cooling of a half-space at sea.
double roughHeightM(const Overview& view, const Field<float>& inland, Cell cell) {
    const double land_m = 60 + 420 * smoothstep(0.45, 1, inland[cell]) + 150 * view.pile_km[cell];
    const double floor_m =
        std::min(-150.0, std::max(-5700.0, -2600 - 320.0 * std::sqrt(view.floor_age_myr[cell])) +
                             200 * view.arc_km[cell]);
    const double share = 2 * view.continent[cell] - 1;
    return share > 0 ? land_m * share : mix(300 * share, floor_m, square(square(share)));
}

} // namespace

Plates finishedPlates(const Simulation& simulation, double planet_radius_km) {
    const Lithosphere& crust = simulation.crust();
    const Overview view = overviewOf(simulation);
    const Grid grid(kDraftSize);
    const double spacing = view.plate.grid().spacing();

    Plates plates{.radius_km = planet_radius_km, .plates = view.plates};
    plates.plate =
        tabulate<Label>(grid, [&](Cell cell) { return dominant(view.plate, grid.place(cell)); });
    plates.terrane = plates.province = plates.plate;
    smoothOutlines(plates, kOutlineSmoothingRad);

    // A parcel says nothing of the bays and capes within it, so noise supplies them.
    const Warp fray(crust.key("fray"), 0.9 * spacing, 5 * spacing, 1.6 * spacing, 0.7);
    const Noise ragged(crust.key("ragged"), 0.5);
    const SmoothField continent(blur(view.continent, 0.55 * spacing));
    const Field<float> inland = blur(view.continent, 3 * spacing);
    const SmoothField pile_km(crestsOf(view.pile_km));
    const Field<float> craton = blur(view.craton, 1.2 * spacing);
    const Field<float> age_myr = blur(view.floor_age_myr, 0.6 * spacing);
    Field<Label> carried(grid);
    plates.continental = Field<Flag>(grid);
    plates.craton = plates.thickening_km = plates.floor_age_myr = Field<float>(grid);
    forEachCell(grid, [&](Cell cell, const Vec3& point) {
        const FacePoint place =
            locate(mix<Vec3>(point, fray(point), smoothstep(-0.3, 0.4, ragged(point))));
        carried[cell] = dominant(view.terrane, place);
        plates.continental[cell] = continent.at(place) > 0.5F && carried[cell] != kNoLabel ? 1 : 0;
        plates.craton[cell] = static_cast<float>(std::clamp(craton.at(place), 0.0F, 1.0F) *
                                                 smoothstep(0.6, 0.9, inland.at(place)));
        plates.thickening_km[cell] = static_cast<float>(easedPileKm(pile_km.at(place)) *
                                                        smoothstep(0.05, 0.6, continent.at(place)));
        plates.floor_age_myr[cell] = std::max(0.0F, age_myr.at(grid.place(cell)));
    });
    if (!crust.terranes.empty()) {
        tearMargins(crust.key("torn").bits(), {}, plates.continental);
    }
    despeckle(plates.continental);

    labelCrust(carried, crust, view, plates);
    renewRidges(crust.mm_per_yr, plates);
    finishPlates(plates, {});
    return plates;
}

Sketch sketchOf(const Simulation& simulation, double planet_radius_km) {
    Overview view = overviewOf(simulation);
    const Grid& grid = view.plate.grid();
    view.continent = blur(view.continent, 0.5 * grid.spacing());
    const Field<float> inland = blur(view.continent, 4 * grid.spacing());

    Plates plates{.radius_km = planet_radius_km,
                  .plates = view.plates,
                  .plate = view.plate,
                  .craton = view.craton,
                  .floor_age_myr = view.floor_age_myr};
    plates.continental = tabulate<Flag>(grid, [&](Cell cell) {
        return view.continent[cell] > 0.5F && view.terrane[cell] != kNoLabel;
    });
    plates.thickening_km = tabulate<float>(
        grid, [&](Cell cell) { return plates.continental[cell] != 0 ? view.pile_km[cell] : 0; });
    labelCrust(view.terrane, simulation.crust(), view, plates);
    finishPlates(plates, {});
    return {std::move(plates),
            tabulate<float>(grid, [&](Cell cell) { return roughHeightM(view, inland, cell); })};
}

} // namespace craton::drift
