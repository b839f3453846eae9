#include "core/plates/make_plates.h"

#include "core/plates/drawing/drawn_plates.h"
#include "core/plates/drift/drift_plates.h"
#include "core/plates/fracture/fracture.h"
#include "core/plates/grow.h"
#include "core/plates/pressure/pressure.h"
#include "core/plates/rift/rift.h"

namespace craton {

Plates makePlates(const Recipe& recipe) {
    using Method = Plates (*)(const Recipe&);
    static const std::map<std::string, Method, std::less<>> methods{
        {"grow", growPlates}, {"fracture", fracturePlates}, {"pressure", pressurePlates},
        {"rift", riftPlates}, {"drift", driftPlates},
    };
    if (recipe.patch(kDrawingPatch)) {
        return drawnPlates(recipe);
    }
    return methods.at(recipe.parameters.choice("plates.method"))(recipe);
}

} // namespace craton
