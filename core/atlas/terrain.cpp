#include "core/atlas/terrain.h"

#include "core/atlas/crags.h"

#include <cmath>
#include <mutex>

namespace craton {
namespace {

// The texture's channels. Land and sea floor are apart, so that a steep continental slope does not
// emboss the coast.
constexpr int kHeight = 0;
constexpr int kDepth = 1;
constexpr int kCoast = 2;
constexpr int kLake = 3;
constexpr Channels kSoftness{0.35F, 0.7F, 0.3F, 0.5F};

constexpr float kStepsInMetre = 2;
/// A lake's cells hold this, or its negative if the lake is salt.
constexpr float kFullLake = 8000;
/// Under a half, so that a lake of one cell survives the interpolation.
constexpr float kLakeShore = 0.42F * kFullLake;
constexpr float kFullCoast = 12000;

/// The broad forms are read this many times coarser than the pixels.
constexpr double kBroadCells = 4;

/// A field whose zero is the coast. It levels off on either side, so that a deep sea does not
/// swallow the low islands beside it when cells are averaged.
float coastField(float height_m) {
    constexpr float kLevelsOffM = 40;
    const float side = height_m > 0 ? 1 : -1;
    return kFullCoast * (0.12F * side + 0.88F * height_m / (std::abs(height_m) + kLevelsOffM));
}

Channels texelOf(const Field<float>& height_m, const Water* water, Cell cell) {
    const float height = height_m[cell] * kStepsInMetre;
    if (water && !water->lakes.empty() && water->lake[cell] >= 0) {
        const Lake& lake = water->lakes[water->lake[cell]];
        return Channels{static_cast<float>(lake.level_m) * kStepsInMetre, 0, kFullCoast,
                        lake.salt ? -kFullLake : kFullLake};
    }
    return Channels{std::max(height, 0.0F), std::max(-height, 0.0F), coastField(height_m[cell]), 0};
}

/// A value at a pixel, and its change for one pixel across and one down.
template <typename T>
struct Sloped {
    T value;
    T across;
    T down;
};

/// A pixel and the four that its slopes are taken from.
struct Cross {
    Cross(const Tile& tile, int index)
        : middle(index), left(tile.beside(index, -1)), right(tile.beside(index, 1)),
          above(tile.beside(index, -tile.stride())), below(tile.beside(index, tile.stride())) {}

    template <typename T>
    Sloped<T> of(const std::vector<T>& values) const {
        return {values[middle], (values[right] - values[left]) / 2,
                (values[below] - values[above]) / 2};
    }

    int middle;
    int left;
    int right;
    int above;
    int below;
};

/// A rise for each radian: along the light's rays, and at right angles to them.
struct Rise {
    float along = 0;
    float aside = 0;

    float steepness() const { return std::sqrt(along * along + aside * aside); }
    Rise operator+(Rise other) const { return {along + other.along, aside + other.aside}; }
    Rise operator*(float factor) const { return {along * factor, aside * factor}; }
};

/// The light at one pixel. It works on the globe, so it is the same through every face and
/// projection.
class Lamp {
public:
    Lamp(const Tile& tile, const Cross& cross, bool by_compass) {
        const Vec3f up = tile[cross.middle].point.cast<float>();
        const Vec3f a = (tile[cross.right].point - tile[cross.left].point).cast<float>();
        const Vec3f b = (tile[cross.below].point - tile[cross.above].point).cast<float>();
        Vec3f ray = a + b;
        if (by_compass) {
            const Vec3f east(-up.y(), up.x(), 0);
            ray = east - up.cross(east);
            // North-west means nothing at a pole, so there the light comes from overhead.
            slant_ = ease(0, square(0.3F), east.squaredNorm());
        }
        const Vec3f aside = up.cross(ray);
        const float a_along = a.dot(ray);
        const float a_aside = a.dot(aside);
        const float b_along = b.dot(ray);
        const float b_aside = b.dot(aside);
        const float area = a_along * b_aside - a_aside * b_along;
        const float scale = std::abs(area) > 1e-30F ? 2 * ray.norm() / area : 0;
        for_across_ = Rise{b_aside, -b_along} * scale;
        for_down_ = Rise{-a_aside, a_along} * scale;
    }

    Rise rise(float across, float down) const { return for_across_ * across + for_down_ * down; }

    /// For a slope whose rise has been scaled so that 1 is steep.
    float lightOn(Rise slope) const {
        // Steep ground is a little darker whichever way it faces, so no range hides along the rays.
        const float steepness = slope.steepness();
        const float darkening = mix(0.75F, 0.16F, slant_);
        // The root lets plains show their valleys without blackening the mountains.
        return (slant_ * slope.along - darkening * steepness) /
               (0.12F + 0.75F * std::sqrt(steepness) + 0.85F * steepness);
    }

private:
    Rise for_across_;
    Rise for_down_;
    float slant_ = 1;
};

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

} // namespace

Terrain::Terrain(const Field<float>& height_m, const Water* water, double radius_km)
    : texture_(height_m.grid(), kSoftness,
               [&](Cell cell) { return texelOf(height_m, water, cell); }),
      radius_km_(radius_km) {}

std::shared_ptr<const Terrain> Terrain::of(const World& world) {
    struct Shared {
        std::weak_ptr<const Erosion> erosion;
        std::weak_ptr<const Surface> surface;
        std::weak_ptr<const Terrain> terrain;
    };
    static std::mutex mutex;
    static std::vector<Shared> shared;
    {
        const std::scoped_lock lock(mutex);
        for (const Shared& entry : shared) {
            auto terrain = entry.terrain.lock();
            if (terrain && entry.erosion.lock() == world.erosion &&
                entry.surface.lock() == world.surface) {
                return terrain;
            }
        }
    }
    // It is made outside the lock, because a worker that waits here may take up another map.
    auto terrain =
        std::make_shared<const Terrain>(world.ground(), &world.surface->water, world.radiusKm());
    const std::scoped_lock lock(mutex);
    std::erase_if(shared, [](const Shared& entry) { return entry.terrain.expired(); });
    shared.push_back({world.erosion, world.surface, terrain});
    return terrain;
}

std::vector<Ground> Terrain::survey(const Tile& tile) const {
    const double pixel_rad = tile.projection().radiansPerPixel();
    const bool by_compass = tile.projection().litByCompass();
    const double cell_rad = std::max(pixel_rad, texture_.finest().spacing());
    const std::vector<Channels> fine_texels = texelsOver(tile, texture_.level(pixel_rad));
    const std::vector<Channels> broad_texels =
        texelsOver(tile, texture_.level(kBroadCells * cell_rad));
    const Crags crags(cell_rad, pixel_rad);
    std::vector<float> crag_heights(tile.count());
    if (crags.show()) {
        for (int index = 0; index < tile.count(); ++index) {
            if (tile[index].on_map && fine_texels[index][kCoast] > -0.9F * kFullCoast) {
                crag_heights[index] = crags.at(tile[index].point);
            }
        }
    }

    // Slopes flatten as they are averaged over more ground, so a smaller scale exaggerates more.
    const double exaggeration = 24 * std::pow(cell_rad * radius_km_ / 10, 0.6);
    const auto gain = static_cast<float>(exaggeration / (radius_km_ * 1000 * kStepsInMetre));
    const auto cell = static_cast<float>(cell_rad);

    std::vector<Ground> survey(tile.count());
    tile.forEachPixel([&](int index) {
        const Cross cross(tile, index);
        const Lamp lamp(tile, cross, by_compass);
        const auto fine = cross.of(fine_texels);
        const auto broad = cross.of(broad_texels);
        Ground& ground = survey[index];
        ground.height_m = std::max(fine.value[kHeight], 0.0F) / kStepsInMetre;
        ground.depth_m = std::max(fine.value[kDepth], 0.0F) / kStepsInMetre;
        const auto crag = cross.of(crag_heights);
        const float fray =
            0.16F * kFullCoast * ease(-0.9F * kFullCoast, -0.5F * kFullCoast, fine.value[kCoast]);
        ground.coast_px = distanceToZero(fine.value[kCoast] + fray * crag.value,
                                         fine.across[kCoast] + fray * crag.across,
                                         fine.down[kCoast] + fray * crag.down);
        ground.salt = fine.value[kLake] < 0;
        const float lake_fray = (ground.salt ? -0.25F : 0.25F) * fine.value[kLake];
        const float sign = ground.salt ? -1 : 1;
        ground.lake_px =
            distanceToZero(std::abs(fine.value[kLake]) - kLakeShore - lake_fray * crag.value,
                           sign * fine.across[kLake] - lake_fray * crag.across,
                           sign * fine.down[kLake] - lake_fray * crag.down);
        if (ground.coast_px > -0.5F) {
            const Rise near = lamp.rise(fine.across[kHeight], fine.down[kHeight]) * gain;
            const Rise far = lamp.rise(broad.across[kHeight], broad.down[kHeight]) * gain;
            const float above = (fine.value[kHeight] - broad.value[kHeight]) * gain / cell;
            const float ruggedness =
                0.55F * near.steepness() + 0.3F * far.steepness() + 0.2F * std::abs(above);
            ground.light = lamp.lightOn(
                near + far * 0.5F + lamp.rise(crag.across, crag.down) * (0.5F * ruggedness * cell));
            const float prominence = above + ruggedness * crag.value;
            ground.prominence = prominence / (1 + std::abs(prominence));
        }
        if (ground.coast_px < 0.5F) {
            ground.floor_light =
                lamp.lightOn(lamp.rise(fine.across[kDepth] + 0.5F * broad.across[kDepth],
                                       fine.down[kDepth] + 0.5F * broad.down[kDepth]) *
                             (-0.5F * gain));
        }
    });
    return survey;
}

} // namespace craton
