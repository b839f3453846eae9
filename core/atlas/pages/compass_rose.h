#pragma once

#include "core/atlas/pages/ornament.h"

namespace craton {

/// Sixteen points on a divided ring, with a lily for north. It stands round the origin, pointing
/// up.
Ornament compassRose(const Burin& burin);

} // namespace craton
