#include "core/atlas/terrain.h"

#include <cmath>
#include <mutex>

namespace craton {
namespace {

// The texture's channels.
constexpr int kHeight = 0;
constexpr int kCoast = 1;
constexpr int kLake = 2;
constexpr Channels kSoftness{0.5F, 0.25F, 0.35F, 1};

constexpr float kStepsInMetre = 2;
/// A lake's cells hold this, or its negative if the lake is salt.
constexpr float kFullLake = 8000;

/// A field whose zero is the coast. It levels off on either side, so that a deep sea does not
/// swallow the low islands beside it when cells are averaged.
float coastField(float height_m) {
    constexpr float kLevelsOffM = 40;
    const float side = height_m > 0 ? 1 : -1;
    return 1500 * side + 12000 * height_m / (std::abs(height_m) + kLevelsOffM);
}

/// The signed distance in pixels to where a field is 0, from its change for each pixel.
float distanceToZero(float value, float across, float down) {
    return value / std::sqrt(across * across + down * down + 1e-6F);
}

} // namespace

Terrain::Terrain(const Field<float>& height_m, const Water* water, double radius_km)
    : texture_(height_m.grid(), kSoftness,
               [&](Cell cell) {
                   Channels texel{height_m[cell] * kStepsInMetre, coastField(height_m[cell])};
                   if (water && !water->lakes.empty() && water->lake[cell] >= 0) {
                       const Lake& lake = water->lakes[water->lake[cell]];
                       texel[kHeight] = static_cast<float>(lake.level_m) * kStepsInMetre;
                       texel[kLake] = lake.salt ? -kFullLake : kFullLake;
                   }
                   return texel;
               }),
      radius_km_(radius_km) {}

std::shared_ptr<const Terrain> Terrain::of(const World& world) {
    return std::make_shared<const Terrain>(world.ground(), &world.surface->water, world.radiusKm());
}

std::vector<Ground> Terrain::survey(const Tile& tile) const {
    const double pixel_rad = tile.projection().radiansPerPixel();
    const Texture::Level& level = texture_.level(pixel_rad);
    std::vector<Channels> texels(tile.count());
    for (int index = 0; index < tile.count(); ++index) {
        if (tile[index].on_map) {
            texels[index] = level.at(tile[index].place);
        }
    }
    const double cell_km = std::max(pixel_rad, level.spacing()) * radius_km_;
    const double gain = 14 * std::pow(cell_km / 10, 0.6) / (radius_km_ * 1000 * kStepsInMetre);
    std::vector<Ground> ground(tile.count());
    tile.forEachPixel([&](int index) {
        const int left = tile.beside(index, -1);
        const int right = tile.beside(index, 1);
        const int above = tile.beside(index, -tile.stride());
        const int below = tile.beside(index, tile.stride());
        const Channels here = texels[index];
        const Channels across = (texels[right] - texels[left]) / 2;
        const Channels down = (texels[below] - texels[above]) / 2;
        const Vec3& point = tile[index].point;
        const Vec3 a = (tile[right].point - tile[left].point) / 2;
        const Vec3 b = (tile[below].point - tile[above].point) / 2;
        const Vec3 slope = (b.cross(point) * across[kHeight] + point.cross(a) * down[kHeight]) *
                           (gain / (a.cross(b).dot(point) + 1e-30));
        const Vec3 east = eastAt(point);
        const double facing = slope.dot(east - point.cross(east));
        ground[index] = {.height_m = here[kHeight] / kStepsInMetre,
                         .coast_px = distanceToZero(here[kCoast], across[kCoast], down[kCoast]),
                         .lake_px = distanceToZero(std::abs(here[kLake]) - 0.45F * kFullLake,
                                                   across[kLake], down[kLake]),
                         .salt = here[kLake] < 0,
                         .light = static_cast<float>(facing / (0.6 + std::abs(facing)))};
    });
    return ground;
}

} // namespace craton
