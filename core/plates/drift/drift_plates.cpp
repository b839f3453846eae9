#include "core/plates/drift/drift_plates.h"

#include "core/plates/drift/drift_patch.h"
#include "core/plates/drift/today.h"

namespace craton {

Plates driftPlates(const Recipe& recipe) {
    const double radius_km = recipe.parameters.number("planet.radius_km");
    if (const Patch* const patch = recipe.patch(kDriftPatch)) {
        return platesFromDriftPatch(*patch, radius_km);
    }
    const double end_myr = recipe.parameters.number("plates.drift_myr");
    drift::Simulation simulation(recipe);
    while (simulation.myr() + drift::kStepMyr / 2 <= end_myr) {
        simulation.step();
    }
    return drift::finishedPlates(simulation, radius_km);
}

} // namespace craton
