#pragma once

#include "core/atlas/painting.h"

namespace craton {

/// Parallels and meridians, at a round interval that suits the scale.
std::unique_ptr<const Painting> paintGraticule();

} // namespace craton
