#pragma once

#include "core/climate/year.h"
#include "core/model/planet.h"

namespace craton {

/// What the ranges along each month's wind do to the rain at a point, as a factor: below 1 behind
/// a crest, and above 1 before one. It sees ranges that are too narrow for the climate's mesh.
Year rainShadowAt(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                  const Vec3& point);

} // namespace craton
