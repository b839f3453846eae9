#pragma once

#include "core/history/history.h"
#include "core/model/recipe.h"
#include "core/relief/relief.h"

namespace craton {

/// Gives each of the recipe's `rerolls` other coasts, hills and peaks on the same plates. Nothing
/// changes outside an outline.
void reroll(const Recipe& recipe, const Plates& plates, const History& history, Relief& relief);

} // namespace craton
