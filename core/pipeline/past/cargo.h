#pragma once

#include "core/pipeline/past/moment.h"

namespace craton {

/// The ground that one block takes with it: its crust, shelf and slope, and any trench beside it.
struct Raft {
    /// From 1 where it has all of the ground to 0 where it has none. On the past plates' grid.
    Field<float> hold;
    /// From its outline; negative outside.
    Field<float> inside_km;
    /// A cap that holds every point with a `hold` above 0.
    Vec3 centre = Vec3::UnitZ();
    double reach_cos = 1;
};

/// Today's ground taken apart, on the frames' grid, into what blocks and plates can carry.
struct Cargo {
    std::vector<Raft> rafts;
    Field<float> height_m;
    Field<float> thickening_km;
    Field<float> active_thickening_km;
    /// When the nearest active belt began to rise, and when the nearest suture stopped.
    Field<float> began_myr_ago;
    Field<float> suture_age_myr;

    /// The depth that goes with the floor's age, what today's floor adds to that, and abyssal hills
    /// to stand in for it on floor that has since sunk.
    Field<Vec3f> floor_m;
    /// For how long the floor has had its islands, seamounts and troughs.
    Field<float> feature_age_myr;
    /// From 1 where they can go with their plate to 0 at its edge and beside a continent.
    Field<float> open_sea;
};

Cargo cargoOf(const World& today, const Grid& grid);

/// 1 inside the plates, easing to 0 over the last two cells before an edge.
Field<float> awayFromEdges(const Field<Label>& plate);

/// The depth of sea floor of these ages, with its usual sediment, on another grid.
Field<float> agedFloor(const Field<float>& age_myr, const Grid& grid);

} // namespace craton
