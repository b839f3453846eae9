#include "core/model/parameter_table.h"

namespace craton {

std::vector<ParameterSpec> erosionParameters() {
    return {
        {.key = "erosion.steps",
         .stage = Stage::Erosion,
         .type = ParameterType::Integer,
         .fallback = 200.0,
         .low = 0,
         .high = 2000,
         .title = translatable("Core", "Time to wear down"),
         .help = translatable("Core", "How long the rivers carve. More gives deeper, better joined "
                                      "valleys, and takes longer.")},
        {.key = "erosion.deposition",
         .stage = Stage::Erosion,
         .type = ParameterType::Number,
         .fallback = 0.35,
         .low = 0,
         .high = 1,
         .title = translatable("Core", "Silt laid down"),
         .help = translatable(
             "Core",
             "The share of worn rock that settles again as floodplains, deltas and shallow seas.")},
    };
}

} // namespace craton
