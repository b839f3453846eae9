#pragma once

#include "core/plates/drift/simulation.h"

namespace craton::drift {

/// The figures by which a moment of a run is judged. All are read off the map.
struct Census {
    int plates = 0;
    /// The continents' share of the globe.
    double continent_share = 0;
    /// The largest connected landmass's share of the continents.
    double gathered_share = 0;
    /// The mean fall in the crust's thickness from a coastal cell to the sea beside it, leaving out
    /// mountains. It is 28 km at a perfectly sharp coast, and any blurring lowers it.
    double coast_step_km = 0;
    /// Young arcs beside a coast lower the mean too, but not the median.
    double median_coast_step_km = 0;
    /// The coasts' length, in cell edges. Speckle would raise it.
    int coast_edges = 0;
    double mean_floor_age_myr = 0;
};

Census takeCensus(const Simulation& simulation);

} // namespace craton::drift
