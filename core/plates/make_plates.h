#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// The Plates stage. It reads the recipe's seed, nuclei, patches and the stage's parameters.
Plates makePlates(const Recipe& recipe);

} // namespace craton
