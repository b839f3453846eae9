#include "core/model/parameter_table.h"

namespace craton {

std::vector<ParameterSpec> plateParameters() {
    return {
        {.key = "plates.method",
         .stage = Stage::Plates,
         .type = ParameterType::Choice,
         .fallback = "grow",
         .title = translatable("Core", "How plates form"),
         .help = translatable("Core", "The way in which the crust is divided into plates. Each "
                                      "gives continents of a different character."),
         .choices = {{"grow", translatable("Core", "Grow from old cores")},
                     {"fracture", translatable("Core", "Shatter the margins")},
                     {"pressure", translatable("Core", "Swell and shrink")},
                     {"rift", translatable("Core", "Break up a supercontinent")},
                     {"drift", translatable("Core", "Drift through the ages")}}},
        {.key = "plates.count",
         .stage = Stage::Plates,
         .type = ParameterType::Integer,
         .fallback = 8.0,
         .low = 2,
         .high = 40,
         .title = translatable("Core", "Plates"),
         .help = translatable(
             "Core",
             "How many large plates carry the world. Those that you have not painted are ocean.")},
        {.key = "plates.land_share",
         .stage = Stage::Plates,
         .type = ParameterType::Number,
         .fallback = 0.3,
         .low = 0,
         .high = 0.6,
         .title = translatable("Core", "Amount of land"),
         .help = translatable("Core", "The share of the globe that is land until you paint "
                                      "continents of your own. Earth has 0.29.")},
        {.key = "plates.provinces",
         .stage = Stage::Plates,
         .type = ParameterType::Integer,
         .fallback = 50.0,
         .low = 8,
         .high = 1000,
         .title = translatable("Core", "Provinces"),
         .help = translatable("Core", "How many old blocks the crust is built from. More give more "
                                      "worn ranges and finer outlines."),
         .methods = {"grow", "rift", "drift"}},
        {.key = "plates.evenness",
         .stage = Stage::Plates,
         .type = ParameterType::Number,
         .fallback = 0.3,
         .low = 0,
         .high = 1,
         .title = translatable("Core", "Evenness"),
         .help = translatable(
             "Core",
             "Higher values help the smallest provinces to grow, so that none is left a runt."),
         .methods = {"grow", "rift", "drift"}},
        {.key = "planet.radius_km",
         .stage = Stage::Plates,
         .type = ParameterType::Number,
         .fallback = 6371.0,
         .low = 2000,
         .high = 15000,
         .unit = translatable("Core", "km"),
         .title = translatable("Core", "Planet radius"),
         .help = translatable("Core", "The size of the planet. Painted continents keep their size, "
                                      "so a larger planet has wider seas.")},
    };
}

} // namespace craton
