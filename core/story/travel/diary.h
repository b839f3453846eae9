#pragma once

#include "core/story/travel/itinerary.h"

namespace craton::wayfinding {

/// The days of a possible route, in sentences.
std::vector<DayOfTravel> diaryOf(const std::shared_ptr<const World>& world,
                                 std::span<const Place> places, std::span<const NamedStop> stops,
                                 const Route& route);

/// To the nearest ten metres.
QString roughHeightText(double height_m);

} // namespace craton::wayfinding
