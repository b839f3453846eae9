#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// An ocean edit that has a speed takes no terranes. It tears a seaway along its points, as wide as
/// that speed opens in this time.
inline constexpr double kSeawayMyr = 25;

/// Throws `InputError` for an edit that could apply to no world, such as a split with one point.
void validatePlateEdits(std::span<const PlateEdit> edits);

/// Applies valid edits in order. One that finds nothing to do, such as a split whose line misses
/// its plate, does nothing. Editing the result further gives the same outlines, crust and motions
/// as making all the edits at once.
Plates editPlates(const Plates& plates, std::uint64_t seed, std::span<const PlateEdit> edits);

} // namespace craton
