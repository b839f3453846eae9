#pragma once

#include "core/atlas/painting.h"

// Arrows that show how something moves over the globe. `world` must outlive the paintings.
namespace craton {

/// Straight arrows whose length is the plate's speed.
std::unique_ptr<const Painting> paintMotion(const World& world);

/// Streamlines that are longer and bolder where the flow is faster. `kWholeYear` gives the mean.
std::unique_ptr<const Painting> paintWinds(const World& world, int month);
/// Red where the water runs towards a pole, and so is warm, and blue elsewhere.
std::unique_ptr<const Painting> paintCurrents(const World& world, int month);

} // namespace craton
