#include "core/model/parameter_table.h"

namespace craton {

std::vector<ParameterSpec> historyParameters() {
    return {
        {.key = "history.myr",
         .stage = Stage::History,
         .type = ParameterType::Number,
         .fallback = 140.0,
         .low = 10,
         .high = 500,
         .unit = translatable("Core", "million years"),
         .title = translatable("Core", "Length of history"),
         .help = translatable("Core", "How long the plates have moved as they do today. Longer "
                                      "gives broader ranges and longer island chains.")},
        {.key = "history.hot_spots",
         .stage = Stage::History,
         .type = ParameterType::Integer,
         .fallback = 24.0,
         .low = 0,
         .high = 100,
         .title = translatable("Core", "Hot spots"),
         .help = translatable("Core", "Places where magma rises through a moving plate and leaves "
                                      "a chain of volcanoes, like Hawaii.")},
    };
}

} // namespace craton
