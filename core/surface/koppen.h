#pragma once

#include "core/surface/cover.h"

namespace craton {

/// The class of a place on land, by the rules of Kottek and others (2006). Summer is the warmer
/// half of the year, April to September or October to March, so no hemisphere is needed.
Koppen koppenOf(const LocalClimate& year);

} // namespace craton
