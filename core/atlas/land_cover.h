#pragma once

#include "core/atlas/texture.h"

namespace craton {

/// What covers the ground at a point, as amounts that blend where biomes would have edges.
struct Covering {
    /// The year's rain over what warmth could evaporate. Deserts are below 0.25 and forests above
    /// 0.75.
    float moisture = 0;
    /// The warmest month, reduced to sea level.
    float summer_c = 0;
    /// From -1 where there is none to 1 where it lies. Each edge is at 0.
    float snow = 0;
    float sea_ice = 0;
};

/// A world's covering, ready to be drawn at any scale.
class LandCover {
public:
    /// For `kWholeYear`, snow and sea ice are those that never melt.
    LandCover(const World& world, int month);

    const Texture::Level& level(double pixel_rad) const { return texture_.level(pixel_rad); }
    static Covering at(const Texture::Level& level, const FacePoint& place) {
        const Channels texel = level.at(place) / kSteps;
        return {texel[0], texel[1], texel[2], texel[3]};
    }

    /// The texture's steps in one unit of each of the four.
    static constexpr Channels kSteps{8000, 100, 8000, 8000};

private:
    Texture texture_;
};

} // namespace craton
