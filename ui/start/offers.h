#pragma once

#include "core/model/recipe.h"

// The recipes that the gallery shows. The same `roll` always gives the same ones.

namespace craton {

/// Worlds that differ in seed, in method and in how much land they have.
std::vector<Recipe> variedWorlds(std::uint64_t roll, int count);

/// Worlds with the continents of `chosen` in about their places and sizes, and other coasts, ranges
/// and rivers.
std::vector<Recipe> worldsLike(const Recipe& chosen, std::uint64_t roll, int count);

} // namespace craton
