#include "core/model/parameter_table.h"

namespace craton {

std::vector<ParameterSpec> planetParameters() {
    return {
        {.key = "planet.warmth_c",
         .stage = Stage::Climate,
         .type = ParameterType::Number,
         .fallback = 0.0,
         .low = -20,
         .high = 20,
         .unit = translatable("Core", "°C"),
         .title = translatable("Core", "Warmth"),
         .help = translatable("Core",
                              "How much warmer than Earth the world is. The poles feel it most, as "
                              "their ice grows or melts. The last ice age was about -6.")},
        {.key = "planet.wetness",
         .stage = Stage::Climate,
         .type = ParameterType::Number,
         .fallback = 1.0,
         .low = 0.1,
         .high = 2,
         .title = translatable("Core", "Wetness"),
         .help = translatable("Core", "How freely the seas give water to the air. Less spreads the "
                                      "deserts, and more the forests. 1 is like Earth.")},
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
        {.key = "planet.year_days",
         .stage = Stage::Climate,
         .type = ParameterType::Number,
         .fallback = 365.0,
         .low = 60,
         .high = 3650,
         .unit = translatable("Core", "Earth days"),
         .title = translatable("Core", "Length of year"),
         .help = translatable("Core", "A longer year gives land and sea more time to heat and "
                                      "cool, so summers are hotter and winters colder.")},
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
        {.key = "planet.turn_north_deg",
         .stage = Stage::Climate,
         .type = ParameterType::Number,
         .fallback = 0.0,
         .low = -90,
         .high = 90,
         .unit = translatable("Core", "°"),
         .title = translatable("Core", "Turn north"),
         .help = translatable("Core",
                              "Slides the whole world under its poles, so that the middle of the "
                              "map moves north. The land keeps its shape and gets a new climate.")},
        {.key = "planet.turn_east_deg",
         .stage = Stage::Climate,
         .type = ParameterType::Number,
         .fallback = 0.0,
         .low = -180,
         .high = 180,
         .unit = translatable("Core", "°"),
         .title = translatable("Core", "Turn east"),
         .help =
             translatable("Core", "Slides the whole world east, which changes every longitude.")},
        {.key = "planet.turn_twist_deg",
         .stage = Stage::Climate,
         .type = ParameterType::Number,
         .fallback = 0.0,
         .low = -180,
         .high = 180,
         .unit = translatable("Core", "°"),
         .title = translatable("Core", "Twist"),
         .help = translatable("Core", "Turns the whole world anticlockwise about the place that "
                                      "began in the middle of the map.")},
    };
}

} // namespace craton
