#include "core/model/parameter_table.h"

namespace craton {

std::vector<ParameterSpec> waterParameters() {
    return {
        {.key = "surface.rivers",
         .stage = Stage::Surface,
         .type = ParameterType::Number,
         .fallback = 1.0,
         .low = 0.1,
         .high = 10,
         .title = translatable("Core", "Number of rivers"),
         .help = translatable("Core", "Higher values count smaller streams as rivers.")},
    };
}

} // namespace craton
