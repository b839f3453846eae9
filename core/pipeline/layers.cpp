#include "core/pipeline/layers.h"

#include "core/pipeline/layers/definitions.h"

#include <cmath>

namespace craton {
namespace {

constexpr Rgb kNoValueColour = 0xcfc9bd;

Rgb blend(Rgb from, Rgb to, float share) {
    const auto weight = static_cast<Rgb>(share * 256);
    const auto channels = [&](Rgb mask) {
        return (((from & mask) * (256 - weight) + (to & mask) * weight) >> 8) & mask;
    };
    return channels(0xff00ff) | channels(0x00ff00);
}

Rgb rampColour(const std::vector<Swatch>& ramp, float value, bool logarithmic) {
    const auto above = std::ranges::upper_bound(ramp, value, {}, &Swatch::value);
    if (above == ramp.begin()) {
        return ramp.front().colour;
    }
    if (above == ramp.end()) {
        return ramp.back().colour;
    }
    const Swatch& below = *(above - 1);
    const float share = logarithmic
                            ? std::log(value / below.value) / std::log(above->value / below.value)
                            : (value - below.value) / (above->value - below.value);
    return blend(below.colour, above->colour, share);
}

} // namespace

const std::vector<Layer>& layerTable() {
    static const std::vector<Layer> table{
        platesLayer(),   provincesLayer(),   terranesLayer(),      crustLayer(),
        crustAgeLayer(), thickeningLayer(),  reliefLayer(),        upliftLayer(),
        hardnessLayer(), temperatureLayer(), precipitationLayer(), elevationLayer(),
        sedimentLayer(), seaFloorLayer(),    drainageLayer(),      koppenLayer(),
        biomesLayer(),   snowLayer(),
    };
    return table;
}

const Layer& layerNamed(std::string_view name) {
    std::string names;
    for (const Layer& layer : layerTable()) {
        if (name == layer.name) {
            return layer;
        }
        names += (names.empty() ? "" : ", ") + std::string(layer.name);
    }
    throw InputError(translatable("Core", "there is no layer \"%1\"; the layers are %2"),
                     {std::string(name), names});
}

const Layer& previewLayer(Stage stage) {
    constexpr std::array<const char*, kStages.size()> kPreviews{
        "plates", "crust-age", "relief", "temperature", "elevation", "biomes"};
    return layerNamed(kPreviews[indexOf(stage)]);
}

Rgb Layer::colourOf(float value) const {
    if (!std::isfinite(value)) {
        return kNoValueColour;
    }
    if (scale == Scale::Labels) {
        return value < 0 ? kNoValueColour
                         : swatches[static_cast<std::size_t>(value) % swatches.size()].colour;
    }
    if (scale == Scale::Classes) {
        const auto found = std::ranges::lower_bound(swatches, value - 0.5F, {}, &Swatch::value);
        return found == swatches.end() ? kNoValueColour : found->colour;
    }
    return rampColour(swatches, value, scale == Scale::Logarithmic);
}

bool Layer::existsIn(const World& world) const {
    switch (stage) {
    case Stage::Plates:
        return world.plates != nullptr;
    case Stage::History:
        return world.history != nullptr;
    case Stage::Relief:
        return world.relief != nullptr;
    default:
        return true;
    }
}

} // namespace craton
