#pragma once

#include "core/detail/patches/globe_eye.h"
#include "core/detail/patches/quad.h"

namespace craton {

/// Steps between a skin's texels along one edge. Texels lie on the edges, so neighbours agree.
inline constexpr int kSkinCells = 128;
inline constexpr int kSkinSide = kSkinCells + 1;

/// The colours and slopes over one quad, before any light. It is immutable.
struct PatchSkin {
    /// A negative `month` is the whole year. The surface must have a ground.
    PatchSkin(const GlobeSurface& surface, const Quad& over, int month);

    Quad quad;
    /// Two squares of RGBA, one after the other. The first has the root of the albedo, and the
    /// share of open water. The second has the uphill tangent `g`, as `0.5 + g / sqrt(|g|) / 4`.
    std::vector<std::array<std::uint8_t, 4>> texels;
};

} // namespace craton
