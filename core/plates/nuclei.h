#pragma once

#include "core/model/recipe.h"

namespace craton {

/// The nuclei that the plates grow from, each with its heading and speed: the author's, then
/// oceanic ones up to `plates.count`, or all automatic when the author has none. Put back into the
/// recipe, they give the same world.
std::vector<Nucleus> effectiveNuclei(const Recipe& recipe);

/// The Euler vector that carries a nucleus along its heading, in radians a million years.
Vec3 spinOf(const Nucleus& nucleus, double planet_radius_km);

} // namespace craton
