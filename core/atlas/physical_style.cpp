#include "core/atlas/physical_style.h"

#include "core/atlas/layer_painting.h"

namespace craton {

Style physicalStyle() {
    return {"physical",
            translatable("Core", "Physical"),
            {{0, 0x6ba170, translatable("Core", "Lowland")}},
            [](const World& world, int month) {
                return paintLayer(world, layerNamed("elevation"), month);
            }};
}

} // namespace craton
