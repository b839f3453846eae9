#pragma once

#include "core/pipeline/world.h"

#include <string_view>

namespace craton {

/// 0xRRGGBB, in sRGB.
using Rgb = std::uint32_t;

/// A stop of a colour ramp, or one class.
struct Swatch {
    float value = 0;
    Rgb colour = 0;
    /// A `translatable` name, or null where the value speaks for itself.
    const char* label = nullptr;
};

enum class Scale : std::uint8_t {
    Linear,      ///< Colours blend between the swatches.
    Logarithmic, ///< The same, in the logarithm of the value.
    Classes,     ///< Each whole value has its own swatch.
    Labels       ///< Whole values that only tell regions apart. The swatches repeat.
};

/// A layer's value at any point, in its unit, or NaN where it has none. It is cheap to make,
/// because it shares the results that it reads. Any number of threads may call it.
using Sampler = std::function<float(const FacePoint&)>;

/// The same for a layer that jumps at the coast: its value if the point were on land, or at sea. A
/// picture cuts it at the picture's own coastline.
using ShoreSampler = std::function<float(const FacePoint&, bool land)>;

/// How a picture sets a layer's colours on the world.
struct Look {
    enum class Sea : std::uint8_t {
        Same,  ///< Coloured as the land is.
        Paler, ///< So that continents stand out.
        Plain  ///< The layer says nothing about the sea.
    };
    Sea sea = Sea::Same;
    /// The strength of the hill shading, from 0 to 1.
    float relief = 0.45F;
    /// Lakes and rivers.
    bool water = false;
    /// The coast and the hills are those of the ground before erosion.
    bool uneroded = false;
};

/// The month that stands for the whole year.
inline constexpr int kWholeYear = -1;

/// The one declaration of a raster layer. Previews, legends and exports read it.
struct Layer {
    const char* name;
    const char* title;
    Stage stage;
    const char* unit;
    Scale scale;
    std::vector<Swatch> swatches;
    /// Whether `month`, from 0 to 11, changes it.
    bool monthly = false;
    std::function<Sampler(const World& world, int month)> sampler;
    Look look;
    /// Empty unless the layer jumps at the coast.
    std::function<ShoreSampler(const World& world, int month)> shore_sampler;

    /// A neutral grey for NaN.
    Rgb colourOf(float value) const;
    /// False for the first three stages of imported ground.
    bool existsIn(const World& world) const;
};

const std::vector<Layer>& layerTable();
/// Throws `InputError`, with the names that exist, when there is no such layer.
const Layer& layerNamed(std::string_view name);
/// The layer in a stage's preview.
const Layer& previewLayer(Stage stage);

} // namespace craton
