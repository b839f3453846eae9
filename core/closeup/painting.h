#pragma once

#include "core/closeup/mark.h"
#include "core/closeup/terrain.h"
#include "core/closeup/wear.h"

// The brushes at a close-up's scale. Each works on the finished ground, and erodes only what it has
// raised, so nothing changes beyond its reach but the rivers below it.
namespace craton::closeup {

/// Paints those of the strokes that raise or lower the ground, in order. `valleys` has an entry for
/// each stroke, which is handed on from one level to the next.
void paintLand(const Setting& setting, std::span<const Stroke> strokes, std::span<Valleys> valleys,
               Terrain& terrain);

/// Paints the rivers, and then the lakes. The ground needs draining afterwards.
void paintWater(const Setting& setting, std::span<const Stroke> strokes, Terrain& terrain);

/// Gives the nodes of a part new heights, and settles what that does to the water on them.
void relay(const FlatLattice& part, std::span<const float> height_m, Terrain& terrain);

/// The heights of a part.
std::vector<float> heightsIn(const FlatLattice& part, const Terrain& terrain);

} // namespace craton::closeup
