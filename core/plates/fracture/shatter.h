#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"
#include "core/sphere/random.h"

namespace craton {

/// Breaks child plates off the margins where plates converge or ocean meets continent. Each pass
/// makes more and smaller ones than the last, and may break the last one's. A shard of continent
/// beside a trench may be drawn out towards it, as Japan was, and leave a sea behind it. It changes
/// `plates`, `plate` and `continental`, but never round a nucleus.
void shatterMargins(Key key, const Parameters& parameters, std::span<const Nucleus> nuclei,
                    Plates& plates);

} // namespace craton
