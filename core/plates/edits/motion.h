#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// The Euler vector that a motion edit sets, or that a split adds, in radians a million years.
Vec3 spinOf(const PlateEdit& edit, double planet_radius_km);

/// The edit that gives the plate at `place` an Euler vector, in round figures that a recipe
/// accepts.
PlateEdit motionEdit(LatLon place, const Vec3& spin_rad_per_myr, double planet_radius_km);

/// A point to the nearest hundredth of a degree, as edits record it.
LatLon recorded(const Vec3& point);

/// For each plate, the place that names it in an edit and bears its arrow: a nucleus that lies on
/// it, or else the point farthest from its edges.
std::vector<LatLon> platePlaces(const Plates& plates, std::span<const Nucleus> nuclei);

/// Gives `edit` a free id and puts it last. A motion edit takes the place of the last one of the
/// same plate, unless the plates have changed shape since. `plates` is the result of `edits`.
/// If it is null, only edits at the very same place are known to be of one plate.
void addPlateEdit(std::vector<PlateEdit>& edits, PlateEdit edit, const Plates* plates);

/// Removes an edit. A split takes with it the motions that were later given to the plate it made,
/// which would otherwise steer the whole of the old one. `plates` is as above.
void removePlateEdit(std::vector<PlateEdit>& edits, int id, const Plates* plates);

} // namespace craton
