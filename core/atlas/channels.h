#pragma once

#include "core/pipeline/layers.h"

namespace craton {

/// Four floats that add and multiply in one instruction. The build keeps Eigen from vectorising.
using Channels = float __attribute__((vector_size(16)));
using Integers = std::int32_t __attribute__((vector_size(16)));

/// Red, green and blue from 0 to 1, in sRGB, then opacity. The first three are premultiplied.
using Colour = Channels;

constexpr Colour colourOf(Rgb rgb) {
    return Colour{static_cast<float>((rgb >> 16) & 0xff) / 255,
                  static_cast<float>((rgb >> 8) & 0xff) / 255, static_cast<float>(rgb & 0xff) / 255,
                  1};
}

constexpr float saturate(float x) {
    return std::min(1.0F, std::max(0.0F, x));
}

/// `smoothstep` in single precision.
constexpr float ease(float from, float to, float x) {
    const float t = saturate((x - from) * (1 / (to - from)));
    return t * t * (3 - 2 * t);
}

} // namespace craton
