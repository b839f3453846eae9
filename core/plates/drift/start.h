#pragma once

#include "core/model/recipe.h"
#include "core/plates/drift/lithosphere.h"

namespace craton::drift {

/// The crust at 0 Myr: the plates and continents that `grow` makes of the recipe's nuclei, with
/// their painted motions, worn ranges on their sutures and floor that ages away from their ridges.
Lithosphere startingCrust(const Recipe& recipe);

} // namespace craton::drift
