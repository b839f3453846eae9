#pragma once

#include "core/model/authored.h"

// What else an edit must change, so that names and facts go on meaning what they meant.

namespace craton {

/// Gives each named feature that has no traces those of its twin in `traced`.
void addTraces(std::span<const Place> traced, std::vector<Place>& places);

/// The name of a feature that a stroke or a nucleus made goes along when that is moved or reshaped.
/// Sites, realms and roads never move.
void carryNames(const Recipe& before, Authored& after);

/// Each fact takes its places' new names. One whose place is gone lets go of its id and its name,
/// either of which a new place might take.
void settleFacts(std::span<const Place> before, Authored& after);

} // namespace craton
