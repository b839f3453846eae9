#pragma once

#include "core/pipeline/world.h"

namespace craton {

/// The world's recipe with one more area kept, at the world's own size. That alone changes nothing.
/// Throws `InputError` for an outline that cannot be kept.
Recipe withKeptArea(const World& world, std::vector<LatLon> outline);

/// The recipe with a kept area let go.
Recipe withoutKeptArea(Recipe recipe, int id);

} // namespace craton
