#pragma once

#include "core/story/lore/locality.h"
#include "core/story/lore/traits.h"

namespace craton::lore {

/// A round part of the globe. By default it is all of it.
struct SearchArea {
    Vec3 centre = Vec3::UnitZ();
    double radius_rad = kPi;

    bool holds(const Vec3& point) const { return angleBetween(point, centre) <= radius_rad; }
};

/// Points of dry land worth a look, spread evenly over such a haunt. There are some tens of
/// thousands at most, so a smaller area is searched more finely.
std::vector<Vec3> prospectsIn(const Countryside& country, const SearchArea& area, Haunt haunt);

/// Land by every reading of the ground, so that a place put there is not flagged as drowned.
bool isFirmLand(const Countryside& country, const Vec3& point);

} // namespace craton::lore
