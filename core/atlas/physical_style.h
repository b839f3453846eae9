#pragma once

#include "core/atlas/styles.h"

namespace craton {

/// A school atlas's map: shaded relief under tints of height and climate, with ice, depths, lakes
/// and rivers.
Style physicalStyle();

} // namespace craton
