#pragma once

#include "core/history/history.h"
#include "core/sphere/random.h"

namespace craton {

/// Bends a convergent boundary into arcs that meet in cusps and bulge towards the sinking plate, as
/// the dent in a ball does (Frank 1968). Its ends stay.
void bendIntoArcs(Key key, const Plates& plates, Boundary& boundary);

struct SteppedRidge {
    /// Straight pieces of ridge square to the spreading, and the transforms that join them.
    std::vector<Boundary> pieces;
    std::vector<Polyline> fracture_zones;
};

SteppedRidge stepRidge(Key key, const Plates& plates, const Boundary& ridge);

/// Moves the edges of `history.plate` onto the boundaries, and makes the crust beside each boundary
/// what its class says: continent down to a trench, none on the far side of it, and so on.
void fitCrustToBoundaries(const Plates& plates, History& history);

} // namespace craton
