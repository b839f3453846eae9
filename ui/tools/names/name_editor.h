#pragma once

#include "ui/tools/names/name_markers.h"
#include "ui/tools/tool_card.h"

namespace craton {

/// Adds the name, kind and label of the current place to a card. They are hidden while there is
/// none.
void addNameEditor(ToolCard& card, NameMarkers& markers, Workbench& bench);

} // namespace craton
