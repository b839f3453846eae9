#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"
#include "core/sphere/random.h"

namespace craton {

/// Shares out the sea floor, where `plates.plate` is still `kNoLabel`, by probabilistic fill: every
/// plate takes each cell beside it after a random wait (Eden 1961). The pieces spread fast from the
/// coasts that are flagged `rifted`, so they meet in mid-ocean, and hardly at all from their
/// leading coasts. The oceanic nuclei's plates and `extra` new ones take the rest.
void fillOceans(Key key, std::span<const Nucleus> nuclei, int extra, const Field<Flag>& rifted,
                Plates& plates);

} // namespace craton
