#include "core/plates/edits/motion.h"

#include "core/sphere/distance.h"

namespace craton {
namespace {

using Kind = PlateEdit::Kind;

/// As much as a recipe may give.
constexpr double kFastestSpinDegPerMyr = 20;

double roundedTo(double value, double steps_in_one) {
    return std::round(value * steps_in_one) / steps_in_one + 0.0;
}

bool movesPlateOf(const PlateEdit& motion, const PlateEdit& other, const Plates* plates) {
    const auto plate_of = [&](const PlateEdit& edit) {
        return plates->plate.nearest(pointAt(edit.plate));
    };
    return motion.kind == Kind::Motion &&
           (plates ? plate_of(motion) == plate_of(other) : motion.plate == other.plate);
}

} // namespace

Vec3 spinOf(const PlateEdit& edit, double planet_radius_km) {
    const Vec3 at = pointAt(edit.plate);
    return at.cross(directionAt(at, edit.heading_deg)) * (edit.speed_mm_per_yr / planet_radius_km) +
           pointAt(edit.hinge.value_or(edit.plate)) * radians(edit.spin_deg_per_myr);
}

PlateEdit motionEdit(LatLon place, const Vec3& spin_rad_per_myr, double planet_radius_km) {
    const Vec3 at = pointAt(place);
    const Vec3 mm_per_yr = spin_rad_per_myr.cross(at) * planet_radius_km;
    return {.kind = Kind::Motion,
            .plate = place,
            .heading_deg = roundedTo(headingOf(at, mm_per_yr), 10),
            .speed_mm_per_yr = std::min(roundedTo(mm_per_yr.norm(), 10), kFastestPlateMmPerYr),
            .spin_deg_per_myr = std::clamp(roundedTo(degrees(spin_rad_per_myr.dot(at)), 1000),
                                           -kFastestSpinDegPerMyr, kFastestSpinDegPerMyr)};
}

LatLon recorded(const Vec3& point) {
    const LatLon place = latLonOf(point);
    return {roundedTo(place.lat_deg, 100), roundedTo(place.lon_deg, 100)};
}

std::vector<LatLon> platePlaces(const Plates& plates, std::span<const Nucleus> nuclei) {
    const Grid& grid = plates.plate.grid();
    const Field<float> depth_rad =
        nearestCell(tabulate<Flag>(grid, [&](Cell cell) {
            return std::ranges::any_of(grid.neighbours(cell), [&](Cell next) {
                return plates.plate[next] != plates.plate[cell];
            });
        })).distance_rad;
    std::vector<Cell> deepest(plates.plates.size(), kNoCell);
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        Cell& best = deepest[plates.plate[cell]];
        best = best == kNoCell || depth_rad[cell] > depth_rad[best] ? cell : best;
    }
    std::vector<LatLon> places;
    places.reserve(deepest.size());
    for (const Cell cell : deepest) {
        places.push_back(recorded(grid.centre(std::max(cell, 0))));
    }
    for (const Nucleus& nucleus : nuclei) {
        const Label plate = plates.plate.nearest(pointAt(nucleus.at));
        if (plates.plates[plate].nucleus == nucleus.id) {
            places[plate] = nucleus.at;
        }
    }
    return places;
}

void addPlateEdit(std::vector<PlateEdit>& edits, PlateEdit edit, const Plates* plates) {
    edit.id = freeId(edits);
    for (auto index = std::ssize(edits) - 1; edit.kind == Kind::Motion && index >= 0; --index) {
        const PlateEdit& earlier = edits[index];
        if (earlier.kind == Kind::Join || earlier.kind == Kind::Merge ||
            earlier.kind == Kind::Split) {
            break;
        }
        if (movesPlateOf(earlier, edit, plates)) {
            edit.id = earlier.id;
            edits[index] = std::move(edit);
            return;
        }
    }
    edits.push_back(std::move(edit));
}

void removePlateEdit(std::vector<PlateEdit>& edits, int id, const Plates* plates) {
    const auto found = std::ranges::find(edits, id, &PlateEdit::id);
    if (found == edits.end()) {
        return;
    }
    const auto goes = [id, plates, removed = *found](const PlateEdit& edit) {
        return edit.id == id ||
               (removed.kind == Kind::Split && movesPlateOf(edit, removed, plates));
    };
    edits.erase(std::remove_if(found, edits.end(), goes), edits.end());
}

} // namespace craton
