#pragma once

#include "core/model/recipe.h"
#include "core/plates/drift/lithosphere.h"

namespace craton::drift {

/// The crust at 0 Myr: the plates and continents that `grow` makes of the recipe's nuclei, with
/// their painted motions, worn ranges on their sutures and floor that ages away from their ridges.
Lithosphere startingCrust(const Recipe& recipe);

/// Points along the borders where the plates part, and half the speed at which they do.
struct Ridges {
    std::vector<Vec3> points;
    std::vector<double> half_rate_rad_per_myr;
};
Ridges findRidges(const Plates& plates);

} // namespace craton::drift
