#pragma once

#include "ui/story/travel/journey_tool.h"

namespace craton {

/// The stops, the means and the month; the itinerary and what can be done with it; and the paces.
void fillJourneyCard(ToolCard& card, JourneyTool& tool, Workbench& bench);

} // namespace craton
