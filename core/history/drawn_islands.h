#pragma once

#include "core/history/history.h"

namespace craton {

/// Gives each lone island of a drawing its hot spot, with a trail of drowned volcanoes. The plates'
/// own events say where they are and how long they have burned.
void trailDrawnIslands(std::uint64_t seed, const Plates& plates, History& history);

} // namespace craton
