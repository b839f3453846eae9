#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// One plate for each nucleus, with its rigid motion.
std::vector<Plate> platesOf(std::span<const Nucleus> nuclei, double planet_radius_km);

/// Rounds the plates' outlines over `sigma_rad`, as ages of sliding do. A plate keeps the crust
/// round its centre, and stays in one piece. Crust that changes plate joins the nearest terrane and
/// province of its new plate, so each of those still lies in one plate.
void smoothOutlines(Plates& plates, double sigma_rad);

/// Hands every piece of a plate but one to its neighbours. It keeps the piece at its centre, or
/// failing that the largest.
void dropExclaves(Field<Label>& plate, const std::vector<Plate>& plates);

/// The last step of every method: sets each plate's area, and the anchors from the nuclei.
void finishPlates(Plates& plates, std::span<const Nucleus> nuclei);

} // namespace craton
