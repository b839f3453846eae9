#pragma once

#include "core/closeup/setting.h"
#include "core/closeup/terrain.h"

// What the Surface stage does for the world, done for a close-up's drained ground.
namespace craton::closeup {

/// What `wetter` and `drier` do to each node's rain: 1 for a whole stroke of the first, and -1 for
/// one of the second.
std::vector<float> paintedRain(const Setting& setting, const FlatLattice& lattice,
                               std::span<const Stroke> strokes);

/// Fills in the rivers, the lakes and the marshes.
void findWater(const Underlay& underlay, const Setting& setting, const CellGraph& graph,
               const Terrain& terrain, std::span<const float> painted_rain, CloseUpGround& ground);

/// The underlay's plants, except where the new heights or the strokes call for others.
std::vector<Biome> biomesOf(const Underlay& underlay, const Setting& setting,
                            const Terrain& terrain, std::span<const float> painted_rain,
                            std::span<const Stroke> strokes);

} // namespace craton::closeup
