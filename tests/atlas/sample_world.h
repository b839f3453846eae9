#pragma once

#include "core/atlas/map_artist.h"
#include "core/pipeline/pipeline.h"

namespace craton {

/// A generated draft, made once.
inline const std::shared_ptr<const World>& sampleWorld() {
    static const auto world =
        std::make_shared<const World>(Pipeline().run({.seed = 2, .size = kDraftSize}));
    return world;
}

/// A world of the given heights with the same cover everywhere, and no water. A test may then
/// change its parts through the pointers.
struct BareWorld {
    template <typename Height>
    BareWorld(int size, const Height& height_m, Biome biome = Biome::TemperateForest,
              float rain_mm = 1500) {
        const Grid grid(size);
        erosion->height_m = tabulate<float>(
            grid, [&](Cell /*cell*/, const Vec3& point) { return height_m(point); });
        surface->cover = {.temperature_c = Field<float>(grid, 15),
                          .precipitation_mm = Field<float>(grid, rain_mm),
                          .biome = Field<Biome>(grid, biome),
                          .snow_months = Field<std::uint16_t>(grid)};
        surface->water.lake = Field<std::int32_t>(grid, -1);

        const Grid coarse(64);
        climate->height_m = Field<float>(coarse);
        climate->temperature_c.fill(Field<float>(coarse, 15));
        climate->summer_sea_level_c = Field<float>(coarse, 25);
        climate->wind_m_s.fill(Field<Vec3f>(coarse, Vec3f::Zero()));
        climate->current_m_s = climate->wind_m_s;
    }

    QImage draw(const Projection& projection, const Theme& theme = {}) const {
        const World world{
            .history = history, .climate = climate, .erosion = erosion, .surface = surface};
        return MapArtist(std::make_shared<const World>(world), theme).draw(projection);
    }

    std::shared_ptr<History> history = std::make_shared<History>();
    std::shared_ptr<Climate> climate = std::make_shared<Climate>();
    std::shared_ptr<Erosion> erosion = std::make_shared<Erosion>();
    std::shared_ptr<Surface> surface = std::make_shared<Surface>();
};

/// The largest difference in red, green, blue or opacity.
inline int contrast(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b)), std::abs(qAlpha(a) - qAlpha(b))});
}

} // namespace craton
