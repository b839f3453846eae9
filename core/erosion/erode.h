#pragma once

#include "core/climate/climate.h"
#include "core/erosion/erosion.h"
#include "core/erosion/hardware.h"
#include "core/model/parameters.h"
#include "core/relief/relief.h"

namespace craton {

/// The level below the one being eroded, on a grid up to 2.2 times as coarse.
struct CoarserLevel {
    const Relief& relief;
    const Erosion& erosion;
};

/// One level of the Erosion stage, on the relief's grid. `coarser` is null for the first level.
Erosion erode(std::uint64_t seed, const Parameters& parameters, const Relief& relief,
              const Climate& climate, const CoarserLevel* coarser, const ProgressReport& report,
              const Hardware& hardware = {});

} // namespace craton
