#pragma once

#include "core/plates/drift/simulation.h"

namespace craton::drift {

/// The crust of one moment as fields on the mesh. Each cell takes the weighted mean of the parcels
/// round it, so an outline lies where the parcels put it and not on the cells' edges.
struct Overview {
    /// The share of continent.
    Field<float> continent;
    /// These three carry on out to sea from the nearest coast.
    Field<Label> terrane;
    Field<float> pile_km;
    Field<float> craton;
    /// This carries on under the continents.
    Field<float> floor_age_myr;
    /// What young arcs have added to the sea floor.
    Field<float> arc_km;

    /// The plates, numbered afresh, with no specks and no scraps.
    Field<Label> plate;
    std::vector<Plate> plates;
    /// Each raft's number among them. A scrap has that of the plate that took its place.
    std::vector<Label> plate_of;
};

Overview overviewOf(const Simulation& simulation);

} // namespace craton::drift
