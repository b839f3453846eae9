#pragma once

#include "core/plates/drift/lithosphere.h"

namespace craton::drift {

/// The terranes that have kept the same track, as blocks.
struct Paths {
    /// For each terrane; `kNoLabel` for one that is gone.
    std::vector<Label> block_of;
    std::vector<Block> blocks;
};

/// `plate_of` gives each raft's number among the finished plates.
Paths pathsOf(const Lithosphere& crust, std::span<const Label> plate_of);

/// The remembered collisions and breakups, oldest first.
std::vector<Event> eventsOf(const Lithosphere& crust);

} // namespace craton::drift
