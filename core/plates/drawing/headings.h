#pragma once

#include "core/plates/drawing/carriers.h"

namespace craton {

/// Sets each carrier moving. Two whose facing coasts fit have rifted apart, so that running the
/// motion backwards joins them. Any other heads for open ocean, broadside on, or towards the coast
/// along which a heightmap has its ranges. An arc of islands heads the way it bulges.
void chooseHeadings(Key key, const Lands& lands, std::span<Carrier> carriers);

} // namespace craton
