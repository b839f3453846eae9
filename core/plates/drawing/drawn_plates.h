#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// Plates and motions that end at the coast of the recipe's `kDrawingPatch`. The seed chooses among
/// those that would. Nuclei, `plates.method` and `plates.land_share` have no say.
Plates drawnPlates(const Recipe& recipe);

/// Whether a parameter has no say in a world that is made from this drawing.
bool drawingOverrides(const Patch& drawing, const ParameterSpec& spec);

} // namespace craton
