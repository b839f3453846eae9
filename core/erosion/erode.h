#pragma once

#include "core/climate/climate.h"
#include "core/erosion/erosion.h"
#include "core/erosion/hardware.h"
#include "core/model/parameters.h"
#include "core/relief/relief.h"

namespace craton {

/// One level of the Erosion stage, on the relief's grid. `coarser` is the level before, on a
/// grid up to 2.2 times as coarse, or null for the first.
Erosion erode(std::uint64_t seed, const Parameters& parameters, const Relief& relief,
              const Climate& climate, const Erosion* coarser, const ProgressReport& report,
              const Hardware& hardware = {});

} // namespace craton
