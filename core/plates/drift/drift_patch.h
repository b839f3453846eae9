#pragma once

#include "core/model/patch.h"
#include "core/plates/plates.h"

namespace craton {

/// The name in a recipe of a moment adopted from `drift`.
inline constexpr const char* kDriftPatch = "drift";

/// Keeps finished plates whole, so that no later change to the simulation can move them.
Patch driftPatchOf(const Plates& plates);

/// The inverse. Throws `InputError` when the patch is incomplete or holds a value out of range.
Plates platesFromDriftPatch(const Patch& patch, double planet_radius_km);

} // namespace craton
