#pragma once

#include "core/model/recipe.h"
#include "core/sphere/field.h"

namespace craton {

/// Much of any continent's edge was last cut by a rift, in long straight reaches that meet at
/// angles. This straightens such stretches and leaves the rest as ragged as their terranes. It
/// drops the least corner first (Visvalingam and Whyatt 1993), which keeps the area about the same.
void tearMargins(std::uint64_t seed, std::span<const Nucleus> nuclei, Field<Flag>& continental);

} // namespace craton
