#pragma once

#include "core/plates/drift/simulation.h"

namespace craton::drift {

/// The simulation's present moment as ordinary plates on the draft's grid, with smooth outlines
/// and with coasts that have detail finer than the parcels.
Plates finishedPlates(const Simulation& simulation, double planet_radius_km);

/// The same moment at a small part of the cost, on the simulation's own grid.
struct Sketch {
    Plates plates;
    /// From the crust's thickness and age alone.
    Field<float> height_m;
};
Sketch sketchOf(const Simulation& simulation, double planet_radius_km);

} // namespace craton::drift
