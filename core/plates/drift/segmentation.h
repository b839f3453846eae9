#pragma once

#include "core/plates/drift/mantle.h"

// The flow is segmented into plates by splitting and merging, starting from the last epoch's
// plates, so that a boundary lasts for as long as the flow supports it. These steps edit only the
// map's plates and the terranes' plates. `settleParcels` then makes the parcels follow.

namespace craton::drift {

/// Each `loose` cell on a border goes to the neighbour that holds most of the disc round it.
void roundBorders(const Field<Flag>& loose, const Vec3f& phase, Field<Label>& plates);

/// Hands tongues and slivers of sea floor to the plate that surrounds them, and gives each
/// detached piece of a plate to its neighbour or, if it is large, a life of its own.
void tidyOutlines(Lithosphere& crust, CrustMap& map);

/// Ends the collisions that have gone far enough. A small landmass docks onto the larger one's
/// plate; a large one brings its own plate with it.
void weldContinents(Lithosphere& crust, CrustMap& map);

/// Joins two neighbours whose mean flows have come to agree.
void mergeLikePlates(Lithosphere& crust, CrustMap& map);

/// Breaks the one plate that the flow strains most against its strength, if that is enough. Plates
/// break more readily the fewer there are than `wanted_plates`.
void splitStrainedPlate(const Mantle& mantle, int wanted_plates, Lithosphere& crust, CrustMap& map);

/// Gives each parcel its new plate. `before` is the map's plates as they were drawn.
void settleParcels(const Field<Label>& before, const CrustMap& map, Lithosphere& crust);

/// The number of rafts that have any area.
int countPlates(const Lithosphere& crust);

/// Sets the rafts' areas from the map, and the map's plates from the terranes that show in it.
void followTerranes(Lithosphere& crust, CrustMap& map);

/// Smaller than this, a plate is swept up by its neighbour. The Cocos plate has 0.07.
inline constexpr double kSmallestPlateSr = 0.045;
inline constexpr int kFewestPlates = 5;
inline constexpr int kMostPlates = 18;

} // namespace craton::drift
