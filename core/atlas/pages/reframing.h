#pragma once

#include "core/atlas/pages/compositor.h"

// What a hand does to a page's framing. `map` is where the page now puts the ground.

namespace craton {

/// With the ground slid across the sheet. A map of the whole world turns instead.
Framing panned(const World& world, const MapPage& page, const PageMap& map, QPointF by_pt);

/// Magnified about `at_pt`. Going far enough out gives the whole world.
Framing zoomed(const World& world, const MapPage& page, const PageMap& map, QPointF at_pt,
               double factor);

/// One that holds a disc of ground, whatever the page's shape.
Framing framingRound(const MapPage& page, LatLon centre, double diameter_km);

} // namespace craton
