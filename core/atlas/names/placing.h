#pragma once

#include "core/atlas/names/pose.h"

#include <span>

namespace craton::naming {

/// A label that wants a place.
struct Claim {
    /// The cheapest first.
    std::vector<Candidate> candidates;
    /// The author has put it where it is, so it gives way to nothing.
    bool is_fixed = false;
};

/// Chooses a candidate for each claim so that none overlap, and gives its index, or -1 where there
/// is no room. An earlier claim may step aside for a later one, and never loses its place to it.
std::vector<int> settle(std::span<const Claim> claims, const QRectF& area_pt);

} // namespace craton::naming
