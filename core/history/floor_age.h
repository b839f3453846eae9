#pragma once

#include "core/history/history.h"

namespace craton {

/// Sea floor older than this has nearly all sunk (Müller and others 2008).
inline constexpr double kOldestFloorMyr = 180;

/// The sea floor's age: its distance along the flow from a ridge of its own plate, over half the
/// spreading rate. Floor that no ridge feeds is older than any beside it.
Field<float> floorAge(const Plates& plates, const History& history);

} // namespace craton
