#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// The `grow` method builds upwards: terranes weld into provinces, and each province joins its
/// nearest nucleus and takes its motion. So the plates' sizes emerge, and sutures thread their
/// interiors.
Plates growPlates(const Recipe& recipe);

} // namespace craton
