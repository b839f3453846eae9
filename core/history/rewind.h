#pragma once

#include "core/history/history.h"

namespace craton {

/// Fills `history.wandering`, and adds a `Breakup` event wherever two blocks come together. Each
/// continent turns back along its plate's motion until it touches another, and from then on they
/// move as one. Blocks that are colliding today stay together back to the collision's date.
void rewindContinents(const Plates& plates, History& history);

/// Stretches the dates of `history.wandering` and `history.events` to span the history.
void stretchWandering(History& history);

/// The rotation that carries a block's points of today to where they were. Before its first pose
/// the block rests.
Rotation poseAt(const Block& block, double myr_ago);

} // namespace craton
