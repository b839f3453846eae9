#pragma once

#include "core/atlas/styles.h"

namespace craton {

/// The ground in its own colours, as it would look from orbit on a day without cloud.
Style satelliteStyle();

} // namespace craton
