#include "ui/tools/nuclei/nucleus_brush.h"
#include "ui/tools/toolbox.h"

namespace craton {

void addFamilies(Toolbox& toolbox) {
    // The whole world and its regions, whose marks lie lowest.

    // Plates.

    // Land and water.

    // Continents and oceans.
    addNuclei(toolbox);
}

} // namespace craton
