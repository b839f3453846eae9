#pragma once

#include "core/detail/ground.h"

namespace craton {

/// Linear red, green and blue, as shares of the light that falls.
using Albedo = Vec3f;

/// The colour of the ground itself, wet or dry, before any light or shade. `slope` is its rise over
/// its run at `scale_m`. With a negative `month`, snow is only that which never melts.
Albedo groundAlbedo(const GroundSample& ground, double slope, double scale_m, int month);

/// What is seen on looking down into the water there, over a bed of this colour. The globe adds
/// the sky's reflection and the sun's glint.
Albedo waterAlbedo(const GroundSample& ground, const Albedo& bed, int month);

/// How much of the water there is frozen over, and so reflects nothing.
float iceShare(const GroundSample& ground, int month);

} // namespace craton
