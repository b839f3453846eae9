#pragma once

#include "core/plates/drawing/carriers.h"
#include "core/plates/plates.h"

namespace craton {

/// Fills in `plates` and `plate`, with the carriers first. A carrier's plate ends at a trench just
/// off its leading coast, and trails new sea floor behind. Up to `oceans` more share what is left,
/// and move so that they sink at those trenches.
void claimTerritories(Key key, const Lands& lands, std::span<const Carrier> carriers, int oceans,
                      Plates& plates);

} // namespace craton
