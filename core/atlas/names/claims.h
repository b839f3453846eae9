#pragma once

#include "core/atlas/names/drawn_lines.h"
#include "core/atlas/names/placing.h"

namespace craton::naming {

/// A place that lies on the map.
struct Entry {
    const Place* place = nullptr;
    std::optional<PlacedMark> mark{};
    /// What is to be said if it gets no room. Nothing for a feature of which only a scrap shows.
    std::optional<UnplacedName::Why> complaint = UnplacedName::Why::NoRoom;
};

struct Claims {
    /// These two match one for one, and come in the order in which room is given out.
    std::vector<Entry> entries;
    std::vector<Claim> claims;
    std::vector<DrawnLine> roads;
    std::vector<DrawnLine> journeys;
    std::vector<DrawnLine> borders;
    std::vector<int> rivers;
};

/// Lays the marks and lines of the desk's order on it, and finds where each name could stand.
Claims claimsOn(Desk& desk, const std::shared_ptr<const World>& world);

} // namespace craton::naming
