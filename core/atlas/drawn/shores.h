#pragma once

#include "core/atlas/drawn/pen.h"
#include "core/atlas/drawn/scenery.h"

namespace craton::drawn {

// `room_pt` is the distance to the nearest clearing, and 0 inside one.

/// Coasts and lake shores, heavier where they face away from the light.
void drawShores(Pen& pen, const Survey& survey, const Plane& room_pt);
/// Lines that echo the coast, and break up as they leave it.
void drawRipples(Pen& pen, const Survey& survey, const Plane& room_pt);
/// Level strokes in inlets, and along the shores of lakes.
void drawLakes(Pen& pen, const Survey& survey, const Plane& room_pt);
/// A broken line round ice sheets and lasting pack ice.
void drawIceEdges(Pen& pen, const Survey& survey, const Scenery& scenery, const Plane& room_pt);

} // namespace craton::drawn
