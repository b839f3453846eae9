#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"
#include "core/sphere/random.h"

namespace craton {

/// Fills `ruggedness` with the filter map, which is high at convergent boundaries and the centres
/// of shrinking plates, and low at divergent boundaries and the centres of swelling ones. The map
/// filters 1/f noise, and each continent spreads from its nucleus over the highest of the result
/// until it has its area. What stands above its coast becomes `thickening_km`, and what lies low
/// inland `craton`.
void raiseFilteredLand(Key key, std::span<const Nucleus> nuclei, Plates& plates);

} // namespace craton
