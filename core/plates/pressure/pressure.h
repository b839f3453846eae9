#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// The `pressure` method: turbulent Voronoi cells, each swelling or shrinking on every side. Two
/// that swell raise mountains, two that shrink open a rift, and one that swells sinks under one
/// that shrinks. A continental nucleus shrinks and an oceanic one swells; the other cells do
/// either. Land is wherever 1/f noise, filtered by a map of these pressures, is highest.
Plates pressurePlates(const Recipe& recipe);

/// Makes the motions that the author has left open slow enough for pressure to rule the boundaries.
void slowNuclei(const Recipe& recipe, std::vector<Nucleus>& nuclei);

} // namespace craton
