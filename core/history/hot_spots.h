#pragma once

#include "core/history/history.h"
#include "core/sphere/random.h"

namespace craton {

/// The volcanoes that `count` fixed plumes have left on the plates passing over them, each track
/// from its youngest. A track ends where the plate is younger than the volcano would be.
std::vector<Volcano> hotSpotTracks(Key key, int count, const Plates& plates,
                                   const History& history);

} // namespace craton
