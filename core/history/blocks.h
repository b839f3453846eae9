#pragma once

#include "core/history/history.h"

namespace craton {

/// Fills `history.wandering` with blocks at rest: one for each large piece of continent on each
/// plate, with small pieces riding along. Gives the blocks' field without those riders.
Field<Label> findBlocks(History& history);

} // namespace craton
