#pragma once

#include "core/model/recipe.h"

namespace craton {

/// A piece of the supercontinent, before it has a shape.
struct Disc {
    /// An index into the nuclei.
    int nucleus = 0;
    double radius_rad = 0;
    Vec3 today;
    /// Where it lay in the supercontinent.
    Vec3 ancient;
};

/// One disc for each continental nucleus, all drawn together until they press on one another.
std::vector<Disc> packDiscs(std::span<const Nucleus> nuclei, double planet_radius_km);

/// Lays automatic continents out as the wreck of one, with young oceans between them and an old
/// one round them. Motions that the author has left open carry the break-up on.
void scatterPieces(const Recipe& recipe, std::vector<Nucleus>& nuclei);

} // namespace craton
