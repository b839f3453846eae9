#pragma once

// A close-up is eroded under the world's weather, so a stroke on another continent would shift its
// streams even over kept ground. To hold still, it is stored in the patch of a kept area.

#include "core/pipeline/world.h"

namespace craton {

/// The outline of a close-up and its margin, grown by `spare_km` on each side.
std::vector<LatLon> outlineRound(const CloseUp& closeup, double planet_km, double spare_km = 0);

/// The finished world's recipe with one more area kept, which holds one of its close-ups as it is.
/// Throws `InputError` as `withKeptArea` does.
Recipe withKeptCloseUp(const World& world, int index);

/// That close-up as it was kept, or null if it was not kept with this frame and at this world's
/// size. Throws `InputError` if its patch is damaged.
std::shared_ptr<const CloseUpGround> keptCloseUp(const World& world, int index);

} // namespace craton
