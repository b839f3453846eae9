#include "core/model/parameter_table.h"

namespace craton {

std::vector<ParameterSpec> reliefParameters() {
    return {
        {.key = "relief.mountains",
         .stage = Stage::Relief,
         .type = ParameterType::Number,
         .fallback = 1.0,
         .low = 0,
         .high = 2,
         .title = translatable("Core", "Mountain height"),
         .help = translatable("Core", "How high the ranges stand. 1 is like Earth.")},
        {.key = "relief.roughness",
         .stage = Stage::Relief,
         .type = ParameterType::Number,
         .fallback = 1.0,
         .low = 0,
         .high = 2,
         .title = translatable("Core", "Roughness"),
         .help = translatable("Core", "How hilly the land between the ranges is, and how ragged "
                                      "its coasts. 1 is like Earth.")},
        {.key = "relief.sea_level_m",
         .stage = Stage::Relief,
         .type = ParameterType::Number,
         .fallback = 0.0,
         .low = -500,
         .high = 1000,
         .unit = translatable("Core", "m"),
         .title = translatable("Core", "Sea level"),
         .help = translatable(
             "Core", "Raise it to flood the lowlands, or lower it to lay the shallow seas bare.")},
    };
}

} // namespace craton
