#pragma once

#include "core/model/planet.h"
#include "ui/views/camera.h"

namespace craton {

/// The direction of the sun, fixed to the ground, when it is `hour` o'clock at the viewpoint's
/// centre in the middle of a month. A negative month is the whole year, and gives an equinox.
Vec3 sunOver(const Planet& planet, const Viewpoint& viewpoint, double hour, int month);

/// A light from the picture's upper left, as maps have it.
Vec3 lampOver(const Viewpoint& viewpoint);

} // namespace craton
