#pragma once

#include "core/history/history.h"
#include "core/model/parameters.h"

namespace craton {

/// The History stage. It never moves today's crust by more than it takes to smooth a boundary.
History runHistory(std::uint64_t seed, const Parameters& parameters, const Plates& plates);

} // namespace craton
