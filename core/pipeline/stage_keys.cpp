#include "core/pipeline/stage_keys.h"

#include "core/plates/nuclei.h"

namespace craton {

StageKeys::StageKeys(const Recipe& recipe) {
    Key key(recipe.seed);
    for (const auto& [name, patch] : recipe.patches) {
        key = key(name)(static_cast<std::int64_t>(contentHash(*patch)));
    }
    for (const Nucleus& nucleus : effectiveNuclei(recipe)) {
        key = key(nucleus.id)(static_cast<int>(nucleus.crust));
        for (const double number :
             {nucleus.at.lat_deg, nucleus.at.lon_deg, nucleus.radius_km,
              nucleus.heading_deg.value_or(0), nucleus.speed_mm_per_yr.value_or(0)}) {
            key = key(toText(number));
        }
    }
    for (const StageSpec& stage : kStages) {
        for (const ParameterSpec& spec : parameterTable()) {
            if (spec.stage == stage.stage && recipe.parameters.applies(spec)) {
                key = key(spec.key)(toText(recipe.parameters.value(spec.key)));
            }
        }
        keys_.push_back(key);
    }
}

} // namespace craton
