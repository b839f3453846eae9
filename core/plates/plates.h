#pragma once

#include "core/model/stored.h"
#include "core/sphere/polyline.h"
#include "core/sphere/regions.h"

namespace craton {

struct Plate {
    /// The id of the nucleus that it grew from, or -1.
    int nucleus = -1;
    Vec3 centre = Vec3::UnitZ();
    /// Today's Euler vector.
    Vec3 spin_rad_per_myr = Vec3::Zero();
    /// How fast its crust streams away from `centre`, or towards it if negative. 0 when rigid.
    double expansion_rad_per_myr = 0;
    double area_km2 = 0;

    /// In radians a million years. Times the planet's radius in km, that is mm a year.
    Vec3 velocityAt(const Vec3& point) const {
        return spin_rad_per_myr.cross(point) -
               tangentPart(point, centre).normalized() * expansion_rad_per_myr;
    }

    static void members(auto& self, auto&& visit) {
        visit("nucleus", self.nucleus);
        visit("centre", self.centre);
        visit("spin_rad_per_myr", self.spin_rad_per_myr);
        visit("expansion_rad_per_myr", self.expansion_rad_per_myr);
        visit("area_km2", self.area_km2);
    }
};

struct Pose {
    double myr_ago = 0;
    /// Carries a point of today to where it was then.
    Rotation rotation = Rotation::Identity();

    static void members(auto& self, auto&& visit) {
        visit("myr_ago", self.myr_ago);
        visit("rotation", self.rotation);
    }
};

/// A piece of continent that has moved as one body.
struct Block {
    Label plate = kNoLabel;
    /// From today backwards. The first is the identity.
    std::vector<Pose> poses;

    static void members(auto& self, auto&& visit) {
        visit("plate", self.plate);
        visit("poses", self.poses);
    }
};

/// Where the continents have been.
struct Wandering {
    /// An index into `blocks` on continental crust, and `kNoLabel` elsewhere.
    Field<Label> block;
    std::vector<Block> blocks;

    static void members(auto& self, auto&& visit) {
        visit("block", self.block);
        visit("blocks", self.blocks);
    }
};

enum class EventKind : std::uint8_t { Collision, Breakup, Subduction, Rifting, HotSpot, Range };

/// The start of something that left its mark on today's map.
struct Event {
    EventKind kind = EventKind::Collision;
    double myr_ago = 0;
    /// Where the mark lies today.
    Vec3 at = Vec3::UnitZ();

    static void members(auto& self, auto&& visit) {
        visit("kind", self.kind);
        visit("myr_ago", self.myr_ago);
        visit("at", self.at);
    }
};

/// Today's plates and crust, on the draft's grid. Every method gives this same type.
struct Plates {
    double radius_km = 0;
    std::vector<Plate> plates;
    Field<Label> plate;
    /// Old blocks of crust. Where two meet inside a continent and a plate, there is a suture.
    Field<Label> province;
    Field<Label> terrane;
    /// Continental crust, with its drowned shelf.
    Field<Flag> continental;
    /// From 0 to 1: how much of an old, hard, flat core the crust is.
    Field<float> craton;
    /// Points that must end on land, and at sea: the nuclei.
    std::vector<Vec3> land_anchors;
    std::vector<Vec3> sea_anchors;

    // What only some methods know. History works out whatever is left empty.

    Wandering wandering;
    std::vector<Event> events;
    Field<float> floor_age_myr;
    /// Crust piled up by past collisions and not yet worn away.
    Field<float> thickening_km;
    /// Multiplies the random part of the relief. Empty means 1 everywhere.
    Field<float> ruggedness;

    static void members(auto& self, auto&& visit) {
        visit("radius_km", self.radius_km);
        visit("plates", self.plates);
        visit("plate", self.plate);
        visit("province", self.province);
        visit("terrane", self.terrane);
        visit("continental", self.continental);
        visit("craton", self.craton, Quantum{1.0 / 256});
    }
};

} // namespace craton
