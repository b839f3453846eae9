#pragma once

#include "core/pipeline/world.h"

// What plate edits do to a recipe, and how they keep one truth with the nuclei's own arrows. A
// nucleus's arrow is read by the method, which may draw other coasts for it. So once the plates
// have been edited, that arrow shows the plate's motion and changes it by a motion edit.

namespace craton {

/// Adds edits to a recipe whose Plates stage gave `plates`, if those are known. The first writes
/// the automatic nuclei into the recipe, so that the plates stay under the edits.
Recipe withPlateEdits(Recipe recipe, std::span<const PlateEdit> edits, const Plates* plates);

/// The recipe's nuclei, each with the heading and speed of the plate under it. `world` may be null,
/// or of another recipe.
std::vector<Nucleus> nucleiAsTheyMove(const Recipe& recipe, const World* world);

/// Like `withChangedNucleus`, for one of those. A nucleus that is moved takes its motion edits
/// along.
Recipe withSteeredNucleus(Recipe recipe, const Nucleus& nucleus, const World* world);

/// Like `withoutNucleus`. Its motion edits go too, or they would steer another plate.
Recipe withoutSteeredNucleus(Recipe recipe, int id);

} // namespace craton
