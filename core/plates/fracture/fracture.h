#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// The `fracture` method breaks downwards: each nucleus has one large plate, whose active margins
/// then shatter. Interiors stay whole, so every plate is one province and there are no sutures.
/// The majors come first among the plates, in the order of their nuclei.
Plates fracturePlates(const Recipe& recipe);

/// Places the automatic nuclei by throwing darts and rejecting those that land too close to an
/// earlier one, and makes the continents comparable in size.
void spaceMajors(const Recipe& recipe, std::vector<Nucleus>& nuclei);

} // namespace craton
