#pragma once

#include "core/atlas/names/desk.h"
#include "core/atlas/names/ways.h"

namespace craton::naming {

/// A road, a journey or a border, as it falls on the sheet.
struct DrawnLine {
    int id = 0;
    std::vector<QPolygonF> runs;
};

/// For a journey's dots and its name: red, unless the map has only one ink.
QColor journeyInk(const NameLook& look);

/// Or a journey.
DrawnLine roadOf(const Desk& desk, const Place& road);
/// Only where it is on land. The realm lies to the left of each run.
DrawnLine borderOf(const Desk& desk, const Place& realm);

/// All three stop short of whatever is in `clear`. A stretch that two share is drawn once.
SheetLayer roadLayer(const Desk& desk, std::span<const DrawnLine> roads, const Crowd& clear);
SheetLayer journeyLayer(const Desk& desk, std::span<const DrawnLine> journeys, const Crowd& clear);
SheetLayer realmLayer(const Desk& desk, std::span<const DrawnLine> borders, const Crowd& clear);

} // namespace craton::naming
