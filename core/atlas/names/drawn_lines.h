#pragma once

#include "core/atlas/names/desk.h"

namespace craton::naming {

/// A road or a border, as it falls on the sheet.
struct DrawnLine {
    int id = 0;
    std::vector<QPolygonF> runs;
};

/// Curving through its points.
DrawnLine roadOf(const Desk& desk, const Place& road);
/// Only where it is on land. The realm lies to the left of each run.
DrawnLine borderOf(const Desk& desk, const Place& realm);

/// Both stop short of whatever is in `clear`. A stretch that two share is drawn once.
SheetLayer roadLayer(const Desk& desk, std::span<const DrawnLine> roads, const Crowd& clear);
SheetLayer realmLayer(const Desk& desk, std::span<const DrawnLine> borders, const Crowd& clear);

} // namespace craton::naming
