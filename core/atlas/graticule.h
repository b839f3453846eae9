#pragma once

#include "core/atlas/painting.h"
#include "core/model/turn.h"

namespace craton {

/// Parallels and meridians, at a round interval that suits the scale.
std::unique_ptr<const Painting> paintGraticule(const Turn& turn);

} // namespace craton
