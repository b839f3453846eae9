#pragma once

#include "core/plates/drift/mantle.h"

namespace craton::drift {

/// Drops the parcels that are gone, and turns the others with their plates.
void moveCrust(double myr, Lithosphere& crust);

/// Fills the gaps between plates with new floor, which joins the nearer plate.
void spreadRidges(Lithosphere& crust, CrustMap& map);

/// Removes each parcel that lies wholly under other plates. Sea floor becomes a slab, and feeds
/// an arc above it. Continent is stacked under the continent on top.
void consumeOverlaps(const CrustMap& map, Mantle& mantle, Lithosphere& crust);

/// Removes a parcel that lies under `above`, and books its light rock. It stays in the list, with
/// no plate, until the next move.
void bury(Parcel& parcel, Parcel& above, Lithosphere& crust);

} // namespace craton::drift
