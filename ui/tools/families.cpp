#include "ui/story/facts/fact_desk.h"
#include "ui/story/lore/ask_tool.h"
#include "ui/story/travel/travel_tools.h"
#include "ui/tools/areas/keep_tool.h"
#include "ui/tools/areas/reroll_tool.h"
#include "ui/tools/closeups/frame_tool.h"
#include "ui/tools/marks/mark_tool.h"
#include "ui/tools/names/name_tools.h"
#include "ui/tools/nuclei/nucleus_brush.h"
#include "ui/tools/plates/plate_tool.h"
#include "ui/tools/strokes/stroke_brush.h"
#include "ui/tools/toolbox.h"
#include "ui/tools/turn/turn_tool.h"

namespace craton {

void addFamilies(Toolbox& toolbox) {
    // Names, which lie under every other mark.
    addNames(toolbox);

    // The whole world and its regions, whose marks lie lowest.
    addCloseUps(toolbox);
    addKeeping(toolbox);
    addRerolling(toolbox);
    addTurn(toolbox);

    // Plates.
    addPlateTools(toolbox);

    // Land and water.
    addStrokes(toolbox);

    // Continents and oceans.
    addNuclei(toolbox);

    // The story.
    addFacts(toolbox);
    addJourneyTool(toolbox);
    addRuler(toolbox);
    addAsk(toolbox);

    // The drawn styles.
    addMarkTools(toolbox);
}

} // namespace craton
