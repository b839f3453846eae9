#include "core/model/parameter_table.h"

namespace craton {

std::vector<ParameterSpec> planetParameters() {
    return {
        {.key = "planet.tilt_deg",
         .stage = Stage::Climate,
         .type = ParameterType::Number,
         .fallback = 23.4,
         .low = 0,
         .high = 90,
         .unit = translatable("Core", "°"),
         .title = translatable("Core", "Tilt"),
         .help = translatable("Core", "How far the axis leans. More tilt gives harsher seasons, "
                                      "and none gives no seasons.")},
        {.key = "planet.day_hours",
         .stage = Stage::Climate,
         .type = ParameterType::Number,
         .fallback = 24.0,
         .low = 8,
         .high = 240,
         .unit = translatable("Core", "hours"),
         .title = translatable("Core", "Length of day"),
         .help = translatable(
             "Core", "A slower spin widens the tropics and carries more warmth to the poles.")},
        {.key = "planet.retrograde",
         .stage = Stage::Climate,
         .type = ParameterType::Switch,
         .fallback = false,
         .title = translatable("Core", "Spins backwards"),
         .help = translatable(
             "Core", "The sun rises in the west, and every wind and current is mirrored.")},
    };
}

} // namespace craton
