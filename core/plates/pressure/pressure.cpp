#include "core/plates/pressure/pressure.h"

#include "core/plates/lean.h"
#include "core/plates/method_nuclei.h"
#include "core/plates/mosaic.h"
#include "core/plates/nuclei.h"
#include "core/plates/outlines.h"
#include "core/plates/pressure/filtered_land.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"

namespace craton {
namespace {

/// A plate shrinks at this share of the rate at which one swells, so that a mixed pair converges.
constexpr double kShrinkShare = 0.3;
/// Drift, as a share of the swelling. It leaves a mixed pair converging nearly everywhere.
constexpr double kDriftShare = 0.17;
constexpr double kSwellingChance = 0.66;

Vec3 driftOf(const Recipe& recipe, Key key, const Vec3& direction) {
    return direction * recipe.parameters.number("plates.pressure_mm_per_yr") * kDriftShare *
           key.uniform(0.7, 1.3);
}

/// Adds the cells that have no nucleus. Each is a keyed point, unless that lies in what a nucleus
/// needs for itself, so moving a nucleus leaves the distant ones alone.
void addFreeCells(const Recipe& recipe, std::span<const Nucleus> nuclei, Plates& plates) {
    const Key key = Key(recipe.seed)("pressure cells");
    const int wanted = recipe.parameters.integer("plates.free_cells");
    const std::vector<Vec3> points = seedPoints(key, wanted, 2, {});
    for (int index = 0; index < wanted; ++index) {
        Vec3 at = points[index];
        const auto crowds = [&](const Nucleus& nucleus) {
            const double share = nucleus.crust == Crust::Continental ? 1.5 : 1.2;
            return angleBetween(at, pointAt(nucleus.at)) <
                   share * nucleus.radius_km / plates.radius_km + 0.1;
        };
        for (int attempt = 0; attempt < 6 && std::ranges::any_of(nuclei, crowds); ++attempt) {
            at = key("again")(index)(attempt).point();
        }
        if (std::ranges::none_of(nuclei, crowds)) {
            const Key own = key("cell")(index);
            const Vec3 drift = driftOf(recipe, own("speed"), own.direction(at));
            plates.plates.push_back({-1, at, at.cross(drift) / plates.radius_km,
                                     own("sign").uniform() < kSwellingChance ? 1.0 : -1.0});
        }
    }
}

/// Voronoi cells, measured from each nucleus's rim on a globe that turbulence has stirred.
Field<Label> turbulentCells(Key key, double turbulence, std::span<const Nucleus> nuclei,
                            const Plates& plates) {
    const Grid grid(kDraftSize);
    const Warp stir(key, 0.34 * turbulence, 1.0, 0.1, 0.52);
    std::vector<Vec3> centres;
    std::vector<double> weights;
    for (std::size_t index = 0; index < plates.plates.size(); ++index) {
        centres.push_back(stir(plates.plates[index].centre));
        if (index < nuclei.size()) {
            // An ocean is wider than its nucleus, which says only what must be sea.
            const double width = nuclei[index].crust == Crust::Oceanic ? 1.25 : 1;
            const double radius_rad = width * nuclei[index].radius_km / plates.radius_km;
            weights.push_back(1 / portable::cos(std::min(1.1, radius_rad)));
        } else {
            const Cell home = grid.cellAt(plates.plates[index].centre);
            weights.push_back(key("weight")(home).uniform(0.88, 1));
        }
    }
    // The spherical form of a power diagram. Its borders are straight before they are stirred.
    auto label = tabulate<Label>(grid, [&](Cell /*cell*/, const Vec3& point) {
        const Vec3 stirred = stir(point);
        std::pair<double, Label> best{-1e9, 0};
        for (Label index = 0; index < static_cast<Label>(centres.size()); ++index) {
            const double away2 = (stirred - centres[index]).squaredNorm();
            // However small, a cell keeps the ground round its centre.
            const double home =
                0.25 * bump(std::sqrt(away2) / 0.22) + bump(std::sqrt(away2) / 0.05);
            best = std::max(best, {weights[index] * (1 - away2 / 2) + home, index});
        }
        return best.second;
    });
    for (Label index = 0; index < static_cast<Label>(centres.size()); ++index) {
        label[grid.cellAt(plates.plates[index].centre)] = index;
    }
    dropExclaves(label, plates.plates);
    return label;
}

} // namespace

void slowNuclei(const Recipe& recipe, std::vector<Nucleus>& nuclei) {
    for (Nucleus& nucleus : nuclei) {
        if (recipe.nuclei.empty()) {
            placeNucleus(nucleus, pointAt(nucleus.at), nucleus.radius_km);
        }
        suggestVelocity(nucleus, driftOf(recipe, Key(recipe.seed)("pressure drift")(nucleus.id),
                                         leanOf(recipe.seed, nucleus)));
    }
}

Plates pressurePlates(const Recipe& recipe) {
    const Key key = Key(recipe.seed)("pressure");
    const std::vector<Nucleus> nuclei = effectiveNuclei(recipe);
    Plates plates{.radius_km = recipe.parameters.number("planet.radius_km")};
    plates.plates = platesOf(nuclei, plates.radius_km);
    for (std::size_t index = 0; index < nuclei.size(); ++index) {
        plates.plates[index].expansion_rad_per_myr = nuclei[index].crust == Crust::Oceanic ? 1 : -1;
    }
    addFreeCells(recipe, nuclei, plates);
    const double rate = recipe.parameters.number("plates.pressure_mm_per_yr") / plates.radius_km;
    for (Plate& plate : plates.plates) {
        plate.expansion_rad_per_myr = plate.expansion_rad_per_myr > 0 ? rate : -kShrinkShare * rate;
    }

    plates.plate =
        turbulentCells(key("cells"), recipe.parameters.number("plates.turbulence"), nuclei, plates);
    // The cells have no history of welding, so each is one block.
    plates.province = plates.plate;
    plates.terrane = plates.plate;
    raiseFilteredLand(key("land"), nuclei, plates);
    finishPlates(plates, nuclei);
    return plates;
}

} // namespace craton
