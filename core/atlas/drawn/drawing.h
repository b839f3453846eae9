#pragma once

#include "core/atlas/drawn/survey.h"
#include "core/atlas/illustrator.h"

namespace craton::drawn {

/// The ground in a drawn style.
struct Drawing {
    std::vector<SheetLayer> layers;
    /// The automatic marks among them, furthest first.
    std::vector<MapMark> marks;
    /// As in the survey.
    Plane land;
};

Drawing drawingOf(const World& world, const FineGround& ground, const MapOrder& order);

} // namespace craton::drawn
