#include "core/plates/drift/start.h"

#include "core/model/planet.h"
#include "core/plates/drift/mantle.h"
#include "core/plates/drift/ridges.h"
#include "core/plates/grow.h"
#include "core/sphere/distance.h"
#include "core/sphere/noise.h"

namespace craton::drift {
namespace {

/// The light rock in the mantle at the start, as a share of that in the continents.
constexpr double kMantleShare = 0.07;
/// What even a world of ocean has there, in kilometres times steradians.
constexpr double kLeastInMantle = 2;
constexpr double kOldestFloorMyr = 170;

Field<float> floorAges(const Plates& plates, double mm_per_yr) {
    const Grid& grid = Mesh::get().grid;
    std::vector<Vec3> points;
    for (const Ridge& ridge : findRidges(plates)) {
        points.insert(points.end(), ridge.points.begin(), ridge.points.end());
    }
    const Nearest ridge = nearestPoint(grid, points);
    return tabulate<float>(grid, [&](Cell cell) {
        const double age_myr = ridge.distance_rad[cell] / (28 * mm_per_yr);
        return age_myr / std::sqrt(1 + square(age_myr / kOldestFloorMyr));
    });
}

/// The stumps of the ranges that rose when the provinces were welded.
Field<float> oldRangesKm(Key key, const Plates& plates) {
    const Grid& fine = plates.plate.grid();
    std::vector<Vec3> sutures;
    for (Cell cell = 0; cell < fine.cellCount(); ++cell) {
        if (plates.continental[cell] != 0 &&
            std::ranges::any_of(fine.neighbours(cell), [&](Cell next) {
                return plates.continental[next] != 0 &&
                       plates.province[next] < plates.province[cell];
            })) {
            sutures.push_back(fine.centre(cell));
        }
    }
    constexpr double kHalfWidthRad = 0.06;
    const Nearest suture = nearestPoint(Mesh::get().grid, sutures, kHalfWidthRad);
    const Noise youth(key("youth"), 0.5, 0.2);
    return tabulate<float>(Mesh::get().grid, [&](Cell cell, const Vec3& point) {
        const double share = bump(suture.distance_rad[cell] / kHalfWidthRad);
        return share > 0 ? share * std::min(16.0, 5 * portable::exp(2 * youth(point))) : 0;
    });
}

} // namespace

Lithosphere startingCrust(const Recipe& recipe) {
    const Mesh& mesh = Mesh::get();
    const Plates plates = growPlates(recipe);
    // A small planet has less heat and slower plates, which also keeps a step within two cells.
    Lithosphere crust{.key = Key(recipe.seed)("drift"),
                      .mm_per_yr = 1 / std::max(plates.radius_km, kEarthRadiusKm)};
    for (const Plate& plate : plates.plates) {
        const double fastest = kFastestMmPerYr * crust.mm_per_yr;
        const Vec3& spin = plate.spin_rad_per_myr;
        crust.rafts.push_back({.track = {spin * (fastest / std::max(fastest, spin.norm()))},
                               .formed_myr = -kMemoryMyr});
    }

    const Field<float> age_myr = floorAges(plates, crust.mm_per_yr);
    const Field<float> range_km = oldRangesKm(crust.key, plates);
    std::map<std::pair<Label, Label>, Label> terranes;
    double light_rock = 0;
    for (Cell cell = 0; cell < mesh.grid.cellCount(); ++cell) {
        const Cell source = plates.plate.grid().cellAt(mesh.grid.place(cell));
        Parcel parcel{.at = mesh.centre[cell],
                      .area_sr = mesh.area_sr[cell],
                      .formed_myr = -age_myr[cell],
                      .plate = plates.plate[source]};
        if (plates.continental[source] != 0) {
            const auto [entry, added] = terranes.try_emplace({plates.terrane[source], parcel.plate},
                                                             static_cast<Label>(terranes.size()));
            if (added) {
                crust.terranes.push_back(
                    {parcel.plate, plates.province[source], crust.rafts[parcel.plate].track});
                crust.provinces = std::max(crust.provinces, plates.province[source] + 1);
            }
            parcel.terrane = entry->second;
            parcel.thickness_km = kContinentalKm + range_km[cell];
            parcel.formed_myr = -mix(300.0F, 2600.0F, plates.craton[source]);
        }
        light_rock += parcel.lightRock();
        crust.parcels.push_back(parcel);
    }
    crust.in_mantle = crust.first_in_mantle = std::max(kLeastInMantle, kMantleShare * light_rock);
    survey(crust);
    return crust;
}

} // namespace craton::drift
