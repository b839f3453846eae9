#pragma once

#include "core/plates/plates.h"

namespace craton {

/// Mends all that follows from the plates' outlines and crust, once edits have changed those from
/// what they were in `before`. Each terrane and province lies in one plate again, cratons keep
/// clear of new edges, and new land has a block to wander with. Emptied plates go, and the others
/// keep their order. Nothing changes far from the edits.
void settlePlates(Plates& plates, const Plates& before, std::uint64_t seed);

} // namespace craton
