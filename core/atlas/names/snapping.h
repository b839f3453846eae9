#pragma once

#include "core/model/names.h"
#include "core/sphere/polyline.h"

namespace craton {

struct World;

/// What a border clings to. Another realm's border always draws it, so that neighbours share one.
struct Snapping {
    bool rivers = true;
    bool ridges = true;
    bool coasts = true;
    /// How far it may stray from the hand.
    double reach_rad = 0.01;
};

/// The closed line that follows `hand`, and the rivers, ridges, coasts and borders beside it. Along
/// a coast it runs just offshore, where borders are not drawn. `places` may hold other realms.
std::vector<LatLon> snappedBorder(const World& world, const Polyline& hand,
                                  const Snapping& snapping, std::span<const Place> places);

/// `hand` without its trembling. It runs through every site that it passes within `reach_rad`.
std::vector<LatLon> steadiedRoad(const Polyline& hand, double reach_rad,
                                 std::span<const Place> places);

/// To about ten metres, so that a recipe stays easy to read.
LatLon roundedPlace(const Vec3& point);

} // namespace craton
