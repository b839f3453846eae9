#include "core/atlas/terrain.h"

#include "core/atlas/hachures.h"
#include "core/detail/shared_work.h"
#include "core/sphere/noise.h"

#include <cmath>

namespace craton {
namespace {

// The texture's channels. Land and sea floor are apart, so that a steep continental slope does not
// emboss the coast.
constexpr int kHeightChannel = 0;
constexpr int kDepthChannel = 1;
constexpr int kCoastChannel = 2;
constexpr int kLakeChannel = 3;

constexpr float kSoftness = 0.35F;

constexpr float kStepsInMetre = 2;
/// A lake's cells hold this, or its negative if the lake is salt.
constexpr float kFullLake = 8000;
/// Under a half, so that a lake of one cell survives the interpolation.
constexpr float kLakeShore = 0.36F * kFullLake;
constexpr float kFullCoast = 12000;
constexpr float kLevelsOffM = 40;

/// The broad forms are read this many times coarser than the pixels.
constexpr double kBroadCells = 4;

/// A field whose zero is the coast. It levels off on either side, so that a deep sea does not
/// swallow the low islands beside it when cells are averaged.
float coastField(float height_m) {
    const float side = height_m > 0 ? 1 : -1;
    return kFullCoast * (0.12F * side + 0.88F * height_m / (std::abs(height_m) + kLevelsOffM));
}

Channels texelOf(const Field<float>& height_m, const Water* water, Cell cell) {
    if (water && !water->lakes.empty() && water->lake[cell] >= 0) {
        const Lake& lake = water->lakes[water->lake[cell]];
        // The shore draws in where the water is shallow, so it follows the bed and not the cells.
        const float depth_m = std::max(static_cast<float>(lake.level_m) - height_m[cell], 0.0F);
        const float fullness = kFullLake * (0.62F + 0.6F * depth_m / (depth_m + 25));
        return Channels{static_cast<float>(lake.level_m) * kStepsInMetre, 0, kFullCoast,
                        lake.salt ? -fullness : fullness};
    }
    const float height = height_m[cell] * kStepsInMetre;
    return Channels{std::max(height, 0.0F), std::max(-height, 0.0F), coastField(height_m[cell]), 0};
}

/// The signed distance in pixels to where a field is 0.
float distanceToZero(float value, float across, float down) {
    return value / std::sqrt(across * across + down * down + 1e-6F);
}

std::vector<Channels> texelsOver(const Tile& tile, const Texture::Level& level) {
    std::vector<Channels> texels(tile.count());
    for (int index = 0; index < tile.count(); ++index) {
        if (tile[index].on_map) {
            texels[index] = level.at(tile[index].place);
        }
    }
    return texels;
}

/// Gives magnified shores coves and points, by less than half a cell. Low coasts stay smoother.
void frayShores(const Tile& tile, double cell_rad, std::vector<Channels>& texels) {
    constexpr double kLongestCells = 1.6;
    constexpr double kShortestPx = 5;
    const double shortest_rad = kShortestPx * tile.projection().radiansPerPixel();
    const auto seen = static_cast<float>(smoothstep(1, 2, kLongestCells * cell_rad / shortest_rad));
    if (seen == 0) {
        return;
    }
    const Noise noise(Key(0)("shores"), kLongestCells * cell_rad,
                      std::max(shortest_rad, cell_rad / 20), 0.55);
    for (int index = 0; index < tile.count(); ++index) {
        Channels& texel = texels[index];
        const float near_coast =
            ease(0.6F * kFullCoast, 0.2F * kFullCoast, std::abs(texel[kCoastChannel]));
        const float near_lake =
            ease(0.75F * kLakeShore, 0, std::abs(std::abs(texel[kLakeChannel]) - kLakeShore));
        if (tile[index].on_map && near_coast + near_lake > 0) {
            const float fray = seen * static_cast<float>(noise(tile[index].point));
            const float boldness =
                0.07F + 0.2F * ease(0, 150 * kStepsInMetre, texel[kHeightChannel]);
            texel[kCoastChannel] += fray * near_coast * boldness * kFullCoast;
            texel[kLakeChannel] *= 1 + 0.4F * near_lake * fray;
        }
    }
}

/// Brings in `share` of the ground below the grid, and all of it in a close-up. Elsewhere the deep
/// sea keeps its floor.
void refine(const Tile& tile, const FineGround& fine, float share, std::span<const float> framing,
            std::vector<Channels>& texels) {
    constexpr float kOpenSea = -0.93F * kFullCoast;
    const double scale_m = tile.projection().radiansPerPixel() * fine.radiusM();
    for (int index = 0; index < tile.count(); ++index) {
        Channels& texel = texels[index];
        const float framed = framing[index];
        if (framed == 0 && (share == 0 || !tile[index].on_map ||
                            (texel[kCoastChannel] < kOpenSea && texel[kHeightChannel] < 1))) {
            continue;
        }
        const GroundShape shape = fine.shape(tile[index].point.normalized(), scale_m);
        const auto height_m = static_cast<float>(shape.surfaceM());
        const auto coast_m =
            shape.water == WaterKind::Sea ? static_cast<float>(shape.height_m) : std::abs(height_m);
        // A close-up's shores are steep for their depth.
        const float levels_off_m = mix(kLevelsOffM, 3.0F, framed);
        const float lake =
            kLakeShore * (1 + shape.lake_depth_m / (std::abs(shape.lake_depth_m) + levels_off_m));
        const Channels close{
            std::max(height_m, 0.0F) * kStepsInMetre,
            mix(texel[kDepthChannel], std::max(-coast_m, 0.0F) * kStepsInMetre, framed),
            kFullCoast * coast_m / (std::abs(coast_m) + levels_off_m),
            std::copysign(lake, texel[kLakeChannel] + 1)};
        texel = mix(texel, close, std::max(share, framed));
    }
}

/// How relief is drawn at one scale.
class Shading {
public:
    /// `close` is the share of the ground that has gullies of its own.
    Shading(double cell_rad, double pixel_rad, double radius_km, float close,
            bool is_closeup = false)
        : cell_rad_(static_cast<float>(cell_rad)), close_(close), is_closeup_(is_closeup),
          gullies_(cell_rad, pixel_rad, 4), canyons_(1.7 * cell_rad, 1.7 * pixel_rad, 2) {
        // Slopes flatten as they are averaged over more ground, so a smaller scale exaggerates
        // more.
        const auto gain = [&](double width_rad) {
            const double exaggeration = 26 * std::pow(width_rad * radius_km / 10, 0.6);
            return static_cast<float>(exaggeration / (radius_km * 1000 * kStepsInMetre));
        };
        gain_ = gain(cell_rad);
        // Small forms would be a fur over the large ones, until the map is close enough to part
        // them.
        constexpr double kFurRad = 1.4e-4;
        local_gain_ = mix(gain_, 0.55F * gain(std::sqrt(pixel_rad * kFurRad)), close);
        grid_gain_ = 0.5F * close * gain_ * static_cast<float>(std::min(pixel_rad / kFurRad, 1.0));
    }

    void lightLand(const Vec3& point, const Lamp& lamp, const Sloped<Channels>& fine,
                   const Sloped<Channels>& grid, const Sloped<Channels>& broad,
                   Ground& ground) const {
        Rise local =
            lamp.rise(fine.across[kHeightChannel], fine.down[kHeightChannel]) * local_gain_;
        if (is_closeup_) {
            // Its lowland valleys are real, and worth showing however gentle they are.
            local = local * (1 + 2.6F / (1 + local.steepness() / 0.13F));
        }
        const Rise regional =
            lamp.rise(broad.across[kHeightChannel], broad.down[kHeightChannel]) * gain_;
        float above =
            (fine.value[kHeightChannel] - broad.value[kHeightChannel]) * gain_ / cell_rad_;
        Rise slope =
            local + lamp.rise(grid.across[kHeightChannel], grid.down[kHeightChannel]) * grid_gain_;
        if (close_ < 1 && gullies_.show()) {
            // Mountains are gullied more deeply than plains, even against their own slopes.
            const float ruggedness = 0.6F * local.steepness() + 0.3F * std::abs(above) + 1e-6F;
            const float sides =
                (1 - close_) * ruggedness * (0.45F + 0.5F * ease(0, 0.5F, ruggedness));
            const Hachures::Carved carved = gullies_.carve(point, lamp, slope, sides);
            slope = carved.slope;
            above += 0.6F * sides * carved.height;
        }
        // The broad forms give a range one bright side and one dark.
        ground.light = lamp.lightOn(slope + regional * (0.4F - 0.2F * close_));
        ground.prominence = above / (1 + std::abs(above));
    }

    void lightFloor(const Vec3& point, const Lamp& lamp, const Sloped<Channels>& fine,
                    Ground& ground) const {
        constexpr float kGentlest = 0.06F;
        Rise slope =
            lamp.rise(fine.across[kDepthChannel], fine.down[kDepthChannel]) * (-0.6F * gain_);
        if (canyons_.show() && slope.steepness() > kGentlest) {
            slope =
                canyons_.carve(point, lamp, slope, 0.3F * (slope.steepness() - kGentlest) + 1e-6F)
                    .slope;
        }
        ground.floor_light = lamp.lightOn(slope);
    }

private:
    float cell_rad_;
    float close_;
    bool is_closeup_;
    /// Turns the texture's steps for each radian into an exaggerated slope.
    float gain_;
    float local_gain_;
    float grid_gain_;
    Hachures gullies_;
    Hachures canyons_;
};

} // namespace

Terrain::Terrain(const Field<float>& height_m, const Water* water, double radius_km)
    : texture_(height_m.grid(), kSoftness,
               [&](Cell cell) { return texelOf(height_m, water, cell); }),
      radius_km_(radius_km) {}

Terrain::Terrain(const World& world)
    : Terrain(world.ground(), &world.surface->water, world.radiusKm()) {
    close_.emplace(world);
}

std::shared_ptr<const Terrain> Terrain::of(const World& world) {
    static SharedWork<Terrain> terrains;
    return terrains.get(groundSourcesOf(world).identity(),
                        [&] { return std::make_shared<Terrain>(world); });
}

std::vector<Ground> Terrain::survey(const Tile& tile, const Turn& turn) const {
    const double pixel_rad = tile.projection().radiansPerPixel();
    std::optional<Vec3f> pole;
    if (tile.projection().litByCompass()) {
        pole = turn.toGround(Vec3::UnitZ()).cast<float>();
    }
    const double cell_rad = std::max(pixel_rad, texture_.finest().spacing());
    const float close = close_ ? close_->share(pixel_rad) : 0;
    const Shading shading(cell_rad, pixel_rad, radius_km_, close);
    std::vector<Channels> fine_texels = texelsOver(tile, texture_.level(pixel_rad));
    if (close < 1) {
        frayShores(tile, cell_rad, fine_texels);
    }
    std::vector<Channels> grid_texels;
    std::vector<float> framed(tile.count());
    for (int index = 0; close_ && index < tile.count(); ++index) {
        framed[index] = tile[index].on_map ? close_->framed(pixel_rad, tile[index].point) : 0;
    }
    const Shading close_shading(cell_rad, pixel_rad, radius_km_, 1, true);
    if (close_ && (close > 0 || std::ranges::max(framed) > 0)) {
        grid_texels = fine_texels;
        refine(tile, close_->ground(), close, framed, fine_texels);
    }
    // Where cells are averaged, a district of small lakes should not read as water.
    const float lake_shore =
        kLakeShore *
        (1 + 0.5F * ease(0.8F, 2, static_cast<float>(pixel_rad / texture_.finest().spacing())));
    // Only the land needs them.
    std::vector<Channels> broad_texels;

    std::vector<Ground> survey(tile.count());
    tile.forEachPixel([&](int index) {
        const Cross cross(tile, index);
        const Lamp lamp(tile, cross, pole);
        const auto fine = cross.of(fine_texels);
        Ground& ground = survey[index];
        ground.height_m = std::max(fine.value[kHeightChannel], 0.0F) / kStepsInMetre;
        ground.depth_m = std::max(fine.value[kDepthChannel], 0.0F) / kStepsInMetre;
        ground.coast_px = distanceToZero(fine.value[kCoastChannel], fine.across[kCoastChannel],
                                         fine.down[kCoastChannel]);
        if (ground.land() > 0) {
            ground.lake_px = distanceToZero(std::abs(fine.value[kLakeChannel]) - lake_shore,
                                            fine.across[kLakeChannel], fine.down[kLakeChannel]);
            ground.salt = fine.value[kLakeChannel] < 0;
            if (broad_texels.empty()) {
                broad_texels = texelsOver(tile, texture_.level(kBroadCells * cell_rad));
            }
            const auto light = [&](const Shading& how, Ground& lit) {
                how.lightLand(tile[index].point, lamp, fine,
                              grid_texels.empty() ? fine : cross.of(grid_texels),
                              cross.of(broad_texels), lit);
            };
            light(shading, ground);
            if (framed[index] > 0) {
                Ground surveyed;
                light(close_shading, surveyed);
                ground.light = mix(ground.light, surveyed.light, framed[index]);
                ground.prominence = mix(ground.prominence, surveyed.prominence, framed[index]);
            }
        }
        if (ground.land() < 1) {
            shading.lightFloor(tile[index].point, lamp, fine, ground);
        }
    });
    return survey;
}

} // namespace craton
