#pragma once

#include "core/model/recipe.h"

namespace craton {

/// Lets the recipe's method lay out the automatic nuclei in its own way, and choose the motions
/// that the author has left open. What the author has set stays as it is.
void adaptNuclei(const Recipe& recipe, std::vector<Nucleus>& nuclei);

/// Sets a nucleus's place and size to the nearest that the author could paint.
void placeNucleus(Nucleus& nucleus, const Vec3& at, double radius_km);

/// Gives a nucleus whichever of this velocity's heading and speed it lacks.
void suggestVelocity(Nucleus& nucleus, const Vec3& mm_per_yr);

} // namespace craton
