#pragma once

#include "core/history/run_history.h"
#include "core/plates/edits/edit_plates.h"
#include "core/plates/edits/motion.h"
#include "core/plates/edits/wishes.h"
#include "core/plates/make_plates.h"
#include "core/plates/nuclei.h"
#include "core/relief/raise_relief.h"
#include "core/sphere/distance.h"
#include "core/sphere/random.h"
#include "core/sphere/sweep.h"

// What the tests of the plate editor and its figures both measure.

namespace craton {

inline constexpr std::array kMethods{"grow", "fracture", "pressure", "rift", "drift"};

/// A world's plates before any edit, with what the editor needs to know of them.
struct Unedited {
    Recipe recipe;
    Plates plates;
    std::vector<Seam> seams;
    std::vector<LatLon> places;

    Unedited(const char* method, std::uint64_t seed) : recipe{.seed = seed} {
        recipe.parameters.set("plates.method", std::string(method));
        plates = makePlates(recipe);
        seams = traceSeams(plates);
        places = platePlaces(plates, effectiveNuclei(recipe));
    }

    Plates with(const std::vector<PlateEdit>& edits) const {
        return editPlates(plates, recipe.seed, edits);
    }
    History historyOf(const Plates& edited) const {
        return runHistory(recipe.seed, recipe.parameters, edited);
    }
    /// The draft's ground before erosion.
    Field<float> groundOf(const Plates& edited, const History& history) const {
        return raiseRelief(recipe.seed, recipe.parameters, edited, history, Grid(kDraftSize))
            .height_m;
    }
    Field<float> groundOf(const Plates& edited) const {
        return groundOf(edited, historyOf(edited));
    }

    /// Any point of any seam is as likely as another.
    SeamPoint anySeamPoint(Key key) const {
        int count = 0;
        for (const Seam& seam : seams) {
            count += static_cast<int>(seam.points.size());
        }
        SeamPoint where{0, key.index(count)};
        for (; where.index >= std::ssize(seams[where.seam].points); ++where.seam) {
            where.index -= static_cast<int>(seams[where.seam].points.size());
        }
        return where;
    }
    const Vec3& pointOf(SeamPoint where) const { return seams[where.seam].points[where.index]; }

    /// The left plate takes the terrane that lies just across a seam.
    PlateEdit biteAt(SeamPoint where) const {
        const Seam& seam = seams[where.seam];
        return {.kind = PlateEdit::Kind::Join,
                .plate = places[seam.left],
                .points = {recorded(travel(pointOf(where), seam.leftwards[where.index], -0.03))}};
    }
    Answer grant(SeamPoint where, Wish wish) const {
        return grantWish(plates, recipe.seed, seams, places, where, wish);
    }
};

/// The share of the cells beyond `km` of the flagged ones that keep their land or sea.
inline double coastsKeptBeyond(const Field<Flag>& edited, double km, const Field<float>& before_m,
                               const Field<float>& after_m) {
    const Field<float> distance_rad = nearestCell(edited).distance_rad;
    int far = 0;
    int changed = 0;
    for (Cell cell = 0; cell < edited.size(); ++cell) {
        if (distance_rad[cell] * 6371 > km) {
            ++far;
            changed += (before_m[cell] > 0) != (after_m[cell] > 0) ? 1 : 0;
        }
    }
    return 1 - static_cast<double>(changed) / std::max(far, 1);
}

/// The cells that have another crust, or lie on a plate with another motion.
inline Field<Flag> editedCells(const Plates& before, const Plates& after) {
    return tabulate<Flag>(before.plate.grid(), [&](Cell cell) {
        return before.continental[cell] != after.continental[cell] ||
               before.plates[before.plate[cell]].spin_rad_per_myr !=
                   after.plates[after.plate[cell]].spin_rad_per_myr;
    });
}

inline double summitNear(const Field<float>& height_m, const Vec3& point, double km) {
    double summit_m = -1e9;
    forCellsNear(height_m.grid(), point, km / 6371, [&](Cell cell, const Vec3& /*centre*/) {
        summit_m = std::max<double>(summit_m, height_m[cell]);
    });
    return summit_m;
}

inline double seaShareNear(const Field<float>& height_m, const Vec3& point, double km) {
    double cells = 0;
    double sea = 0;
    forCellsNear(height_m.grid(), point, km / 6371, [&](Cell cell, const Vec3& /*centre*/) {
        ++cells;
        sea += height_m[cell] < 0 ? 1 : 0;
    });
    return sea / cells;
}

/// Whether a boundary of a class passes within `km` of a point.
inline bool passesNear(const History& history, BoundaryClass kind, const Vec3& point, double km) {
    return std::ranges::any_of(history.boundaries, [&](const Boundary& boundary) {
        return boundary.kind == kind && std::ranges::any_of(boundary.points, [&](const Vec3& own) {
                   return (own - point).norm() * 6371 < km;
               });
    });
}

/// Judges a wish by the world that follows: a range above 2,000 m within 600 km, mostly sea round
/// a ridge within 200 km, or a transform fault within 100 km.
inline bool standsInWorld(const Unedited& world, const Plates& edited, const Vec3& at, Wish wish) {
    const History history = world.historyOf(edited);
    if (wish == Wish::Sliding) {
        return passesNear(history, BoundaryClass::Transform, at, 100);
    }
    const Field<float> height_m = world.groundOf(edited, history);
    if (wish == Wish::Mountains) {
        return summitNear(height_m, at, 600) > 2000;
    }
    return seaShareNear(height_m, at, 200) > 0.6 &&
           passesNear(history, BoundaryClass::Ridge, at, 250);
}

/// Edits of every kind, anywhere.
inline std::vector<PlateEdit> randomEdits(Key key, int count) {
    std::vector<PlateEdit> edits;
    for (int id = 0; id < count; ++id) {
        const Key own = key(id);
        const Vec3 at = own("at").point();
        const Vec3 way = own("way").direction(at);
        edits.push_back({.id = id,
                         .kind = static_cast<PlateEdit::Kind>(id % 6),
                         .plate = recorded(travel(at, at.cross(way), 0.08)),
                         .points = {recorded(at), recorded(travel(at, way, 0.25))},
                         .radius_km = own("radius").uniform(0, 450),
                         .provinces = id % 11 == 0,
                         .heading_deg = own("heading").uniform(0, 360),
                         .speed_mm_per_yr = id % 6 < 4 ? 0 : own("speed").uniform(10, 60)});
    }
    return edits;
}

} // namespace craton
