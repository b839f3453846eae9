#pragma once

#include "core/history/history.h"
#include "core/model/parameters.h"
#include "core/relief/relief.h"
#include "core/relief/setting.h"

namespace craton {

/// The Relief stage, on any grid. A finer grid shows the same ground with more detail.
Relief raiseRelief(std::uint64_t seed, const Parameters& parameters, const Plates& plates,
                   const History& history, const Grid& grid);

/// The same from a setting that several grids share.
Relief raiseRelief(std::uint64_t seed, const Parameters& parameters, const Plates& plates,
                   const History& history, const Setting& setting, const Grid& grid);

} // namespace craton
