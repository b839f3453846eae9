#pragma once

#include "core/plates/drawing/carriers.h"

namespace craton {

/// Cuts up to `most` lobes off the continents, and adds each as a carrier that rams the rest, as
/// India does. In a heightmap the cuts follow the inland ranges. Otherwise the seed chooses among
/// the necks of the larger continents.
void addCollisions(Key key, const Lands& lands, int most, std::vector<Carrier>& carriers);

} // namespace craton
