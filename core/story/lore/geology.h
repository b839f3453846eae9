#pragma once

#include "core/story/lore/underfoot.h"

namespace craton::lore {

/// A plate boundary, as seen from a point.
struct BoundaryNear {
    const Boundary* line = nullptr;
    LineSpot spot;
    double away_km = INFINITY;

    bool within(double reach_km) const { return away_km < reach_km; }
    /// Negative where the plates part.
    double closingMmPerYr() const { return line->closing_mm_per_yr[spot.index]; }
};

/// What the plates have done at and near one point. It points into the world's history.
struct Geology {
    /// The nearest of each `BoundaryClass`.
    std::array<BoundaryNear, 6> boundaries;
    /// The boundary that has done most to thicken the crust here.
    BoundaryNear builder;
    const Suture* suture = nullptr;
    double suture_km = INFINITY;
    const Volcano* volcano = nullptr;
    double volcano_km = INFINITY;

    bool continental = false;
    /// Or on the slope of such crust, onto which a coast may wander.
    bool near_continent = false;
    double craton = 0;
    /// The height that today's boundaries and painted ranges have given it, and that older
    /// collisions have left.
    double young_lift_m = 0;
    double old_lift_m = 0;

    const BoundaryNear& nearest(BoundaryClass kind) const {
        return boundaries.at(static_cast<std::size_t>(kind));
    }
    /// Of either kind.
    const BoundaryNear& trench() const;
};

/// Nothing for imported ground.
std::optional<Geology> geologyAt(const GroundReader& reader, const Vec3& point);

/// The event of that kind and date whose mark is nearest, if the history has one.
std::optional<Event> eventDated(const History& history, EventKind kind, double myr_ago,
                                const Vec3& near);
/// The event with which a boundary began. Ridges and transforms have none.
std::optional<Event> eventOf(const History& history, const Boundary& boundary);

/// Where a point of today's crust lay at an earlier date.
Vec3 whereItWas(const World& world, const Vec3& point, double myr_ago);

/// Two shores that were once one land.
struct Parting {
    Event breakup;
    /// Where the other shore is today.
    Vec3 other_shore;
};

/// The latest breakup until which another piece of continent lay against this point.
std::optional<Parting> partingAt(const GroundReader& reader, const Vec3& point);

} // namespace craton::lore
