#pragma once

#include "core/plates/plates.h"

namespace craton {

enum class BoundaryClass : std::uint8_t {
    Collision,
    OceanUnderContinent,
    IslandArc,
    Ridge,
    Rift,
    Transform
};

/// A smooth stretch of active plate boundary of one class. Where plates converge, the one on the
/// left rides over the other.
struct Boundary {
    BoundaryClass kind = BoundaryClass::Transform;
    Label left = kNoLabel;
    Label right = kNoLabel;
    Polyline points;
    /// At each point; negative where the plates part.
    std::vector<float> closing_mm_per_yr;
    double began_myr_ago = 0;

    bool subducts() const {
        return kind == BoundaryClass::OceanUnderContinent || kind == BoundaryClass::IslandArc;
    }
    bool converges() const { return subducts() || kind == BoundaryClass::Collision; }

    static void members(auto& self, auto&& visit) {
        visit("kind", self.kind);
        visit("left", self.left);
        visit("right", self.right);
        visit("points", self.points);
        visit("closing_mm_per_yr", self.closing_mm_per_yr);
        visit("began_myr_ago", self.began_myr_ago);
    }
};

/// The scar of a collision that is over, inside a continent.
struct Suture {
    Polyline points;
    /// Since the collision stopped.
    double age_myr = 0;
    /// What is left of the crust that it piled up.
    double thickening_km = 0;

    static void members(auto& self, auto&& visit) {
        visit("points", self.points);
        visit("age_myr", self.age_myr);
        visit("thickening_km", self.thickening_km);
    }
};

/// One volcano of a hot spot's track.
struct Volcano {
    Vec3 at = Vec3::UnitZ();
    int hot_spot = 0;
    /// Since it left the hot spot.
    double age_myr = 0;
    /// Above the ground round it, when it was new.
    double height_m = 0;

    static void members(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("hot_spot", self.hot_spot);
        visit("age_myr", self.age_myr);
        visit("height_m", self.height_m);
    }
};

/// What the plates' motion has done, on the draft's grid.
struct History {
    double duration_myr = 0;
    std::vector<Boundary> boundaries;
    std::vector<Suture> sutures;
    /// The dead trails of the ridges' transform faults, each from its young end.
    std::vector<Polyline> fracture_zones;
    std::vector<Volcano> volcanoes;
    /// Oldest first.
    std::vector<Event> events;
    Wandering wandering;
    /// The plates, with their edges moved onto the boundaries' curves.
    Field<Label> plate;
    /// Continental crust, trimmed and filled to agree with the boundaries.
    Field<Flag> continental;
    /// Under continents it continues the sea floor beside them.
    Field<float> floor_age_myr;
    /// Crust piled up by convergence and not yet worn away.
    Field<float> thickening_km;
    /// The part of it that today's boundaries are still building.
    Field<float> active_thickening_km;

    static void members(auto& self, auto&& visit) {
        visit("duration_myr", self.duration_myr);
        visit("boundaries", self.boundaries);
        visit("sutures", self.sutures);
        visit("fracture_zones", self.fracture_zones);
        visit("volcanoes", self.volcanoes);
        visit("events", self.events);
        visit("wandering", self.wandering);
        visit("plate", self.plate);
        visit("continental", self.continental);
        visit("floor_age_myr", self.floor_age_myr, Quantum{1.0 / 16});
        visit("thickening_km", self.thickening_km, Quantum{1.0 / 64});
        visit("active_thickening_km", self.active_thickening_km, Quantum{1.0 / 64});
    }
};

} // namespace craton
