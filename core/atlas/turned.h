#pragma once

#include "core/atlas/projection.h"
#include "core/model/turn.h"

namespace craton {

/// The same picture of a turned world: `map` is laid out by the poles, and the result takes and
/// gives points of the ground.
std::shared_ptr<const Projection> turned(std::shared_ptr<const Projection> map, const Turn& turn);

} // namespace craton
