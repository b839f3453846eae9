#pragma once

#include "core/atlas/close_ground.h"
#include "core/atlas/texture.h"
#include "core/atlas/tile.h"
#include "core/model/turn.h"

namespace craton {

/// The ground under one pixel, generalised to the picture's scale.
struct Ground {
    /// The mean of the land's height, and of the sea's depth. Neither is negative.
    float height_m = 0;
    float depth_m = 0;
    /// Signed distances to the sea's coast (positive on land) and to a lake's shore (positive in
    /// the lake). They are true only within a pixel or two of it.
    float coast_px = 0;
    float lake_px = -1;
    bool salt = false;
    /// From -1 in deep shade, through 0 on the level, to 1 in full light.
    float light = 0;
    float floor_light = 0;
    /// How it stands against the land round it: towards 1 on a crest and -1 in a valley.
    float prominence = 0;

    /// The shares of the pixel.
    float land() const { return saturate(coast_px + 0.5F); }
    float lake() const { return saturate(lake_px + 0.5F); }
};

/// A world's heights, coast and lakes, ready to be drawn at any scale.
class Terrain {
public:
    /// `water` may be null.
    Terrain(const Field<float>& height_m, const Water* water, double radius_km);
    explicit Terrain(const World& world);

    /// The finished ground. All maps of one world share it for as long as any of them lives.
    static std::shared_ptr<const Terrain> of(const World& world);

    /// By the tile's indices, without its margin. `turn` says where the north-west is, for the
    /// light.
    std::vector<Ground> survey(const Tile& tile, const Turn& turn) const;

private:
    Texture texture_;
    double radius_km_;
    std::optional<CloseGround> close_;
};

/// A colour under `Ground::light`: warm in the sun and cool in the shade.
inline Colour lit(Colour colour, float light) {
    constexpr Colour kShade{0.30F, 0.33F, 0.45F, 1};
    constexpr Colour kSun{1, 0.98F, 0.86F, 1};
    const Colour shaded = mix(colour, colour * kShade, std::max(-light, 0.0F));
    return mix(shaded, kSun, std::max(light, 0.0F) * 0.8F);
}

/// The share of a pixel that a line of `width_px`, at most about 1, covers from `distance_px` away.
inline float hairline(float distance_px, float width_px) {
    return saturate(1 - std::abs(distance_px)) * width_px;
}

} // namespace craton
