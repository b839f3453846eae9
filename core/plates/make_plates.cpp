#include "core/plates/make_plates.h"

#include "core/plates/drawing/drawn_plates.h"
#include "core/plates/drift/drift_plates.h"
#include "core/plates/edits/edit_plates.h"
#include "core/plates/fracture/fracture.h"
#include "core/plates/grow.h"
#include "core/plates/nuclei.h"
#include "core/plates/pressure/pressure.h"
#include "core/plates/rift/rift.h"

namespace craton {
namespace {

Plates uneditedPlates(const Recipe& recipe) {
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

} // namespace

Plates makePlates(const Recipe& recipe) {
    return PlateMaker().make(recipe);
}

Plates PlateMaker::make(const Recipe& recipe) {
    validatePlateEdits(recipe.plate_edits);
    Recipe basis{.seed = recipe.seed,
                 .parameters = recipe.parameters,
                 .nuclei = effectiveNuclei(recipe),
                 .patches = recipe.patches};
    if (basis != basis_) {
        unedited_ = uneditedPlates(recipe);
        basis_ = std::move(basis);
    }
    return editPlates(unedited_, recipe.seed, recipe.plate_edits);
}

} // namespace craton
