#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// The `drift` method runs plate tectonics forwards from the nuclei for `plates.drift_myr`. If the
/// recipe holds an adopted moment (`kDriftPatch`), that is today, and nothing is simulated.
Plates driftPlates(const Recipe& recipe);

} // namespace craton
