#include "core/model/parameter_table.h"

namespace craton {

std::vector<ParameterSpec> driftParameters() {
    return {
        {.key = "plates.drift_myr",
         .stage = Stage::Plates,
         .type = ParameterType::Integer,
         .fallback = 200.0,
         .low = 0,
         .high = 6000,
         .unit = translatable("Core", "million years"),
         .title = translatable("Core", "Time adrift"),
         .help = translatable("Core", "How long the continents wander, collide and break up before "
                                      "today. A moment that you have adopted takes its place."),
         .methods = {"drift"}},
    };
}

} // namespace craton
