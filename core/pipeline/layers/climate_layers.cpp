#include "core/pipeline/layers/definitions.h"
#include "core/pipeline/layers/samplers.h"

namespace craton {
namespace {

/// Compares one month with the year's mean, in each cell of the climate's grid.
template <typename Compare>
Field<float> againstTheYear(const Monthly<Field<float>>& months, int month, Compare compare) {
    return tabulate<float>(months.at(month).grid(), [&](Cell cell) {
        float sum = 0;
        for (const Field<float>& field : months) {
            sum += field[cell];
        }
        return compare(months[month][cell], sum / kMonths);
    });
}

// Only the year's figures are kept at the final heights. A month takes its place in the year from
// the coarse climate.

Sampler temperatures(const World& world, int month) {
    Sampler mean_c = linearSampler(world.surface, world.surface->cover.temperature_c);
    if (month == kWholeYear) {
        return mean_c;
    }
    const Sampler season_c =
        smoothSampler(againstTheYear(world.climate->temperature_c, month, std::minus()));
    return [=](const FacePoint& place) { return mean_c(place) + season_c(place); };
}

/// A month's rain is given as a yearly rate, so that one unit and one legend serve.
Sampler rainfall(const World& world, int month) {
    Sampler year_mm = linearSampler(world.surface, world.surface->cover.precipitation_mm);
    if (month == kWholeYear) {
        return year_mm;
    }
    const auto ratio = [](float rain_mm, float mean_mm) {
        return mean_mm > 0 ? rain_mm / mean_mm : 1;
    };
    const Sampler season = smoothSampler(againstTheYear(world.climate->rain_mm, month, ratio), 0);
    return [=](const FacePoint& place) { return year_mm(place) * season(place); };
}

constexpr Rgb kSeaColour = 0xdbe7ee;

/// The customary colours , in the order of `Koppen`.
constexpr std::array<Rgb, 32> kKoppenColours{
    kSeaColour, 0x0000ff, 0x0078ff, 0x79c3fa, 0x46aafa, 0xf5a500, 0xffdc64, 0xff0000,
    0xff9696,   0xc8ff50, 0x64ff50, 0x32c800, 0xffff00, 0xc8c800, 0x969600, 0x96ff96,
    0x64c864,   0x329632, 0x00ffff, 0x37c8ff, 0x007d7d, 0x00465f, 0xff00ff, 0xc800c8,
    0x963296,   0x966496, 0xaaafff, 0x5a78dc, 0x4b50b4, 0x320087, 0x666666, 0xb2b2b2};

/// In the order of `Biome`.
constexpr std::array<Rgb, 15> kBiomeColours{0x9dc0d6, 0xdcebf2, 0xffffff, 0xb9bfae, 0x9c8f96,
                                            0x4f8578, 0x6ea556, 0x2a7060, 0xcfd184, 0xbb8f58,
                                            0xd6c7ad, 0xf2d894, 0xd1b24f, 0x8c9c3c, 0x1d5e2e};

template <typename Class>
std::vector<Swatch> classSwatches(std::span<const Rgb> colours, const char* (*title)(Class)) {
    std::vector<Swatch> swatches;
    swatches.reserve(colours.size());
    for (std::size_t index = 0; index < colours.size(); ++index) {
        swatches.push_back(
            {static_cast<float>(index), colours[index], title(static_cast<Class>(index))});
    }
    return swatches;
}

enum class Snow : std::uint8_t { OpenSea, Bare, SeasonalIce, SeaIce, SeasonalSnow, Snow };

ShoreSampler snowCover(const World& world, int month) {
    const unsigned asked = month == kWholeYear ? (1U << kMonths) - 1 : 1U << month;
    return shoreClasses(world,
                        [asked, surface = world.surface, erosion = world.erosion](Cell cell) {
                            const unsigned lying = surface->cover.snow_months[cell] & asked;
                            const bool land = erosion->height_m[cell] > 0;
                            if (lying == 0) {
                                return land ? Snow::Bare : Snow::OpenSea;
                            }
                            if (lying == asked) {
                                return land ? Snow::Snow : Snow::SeaIce;
                            }
                            return land ? Snow::SeasonalSnow : Snow::SeasonalIce;
                        });
}

} // namespace

Layer temperatureLayer() {
    return {.name = "temperature",
            .title = translatable("Core", "Temperature"),
            .stage = Stage::Climate,
            .unit = translatable("Core", "°C"),
            .scale = Scale::Linear,
            .swatches = {{-45, 0x35246b},
                         {-30, 0x3b57a3},
                         {-15, 0x6ba0cc},
                         {0, 0xd8ecf0},
                         {10, 0xf8eeb0},
                         {20, 0xf6b866},
                         {28, 0xe06d3f},
                         {38, 0x8f1a2e}},
            .monthly = true,
            .sampler = temperatures};
}

Layer precipitationLayer() {
    return {.name = "precipitation",
            .title = translatable("Core", "Rain and snow"),
            .stage = Stage::Climate,
            .unit = translatable("Core", "mm a year"),
            .scale = Scale::Logarithmic,
            .swatches = {{50, 0xb9854a},
                         {200, 0xe6cc8f},
                         {400, 0xf0efc8},
                         {800, 0x9ed3b0},
                         {1500, 0x3fa3b5},
                         {2500, 0x2463a6},
                         {5000, 0x232469}},
            .monthly = true,
            .sampler = rainfall};
}

Layer koppenLayer() {
    return cutAtTheCoast({.name = "koppen",
                          .title = translatable("Core", "Köppen climate"),
                          .stage = Stage::Surface,
                          .unit = "",
                          .scale = Scale::Classes,
                          .swatches = classSwatches(kKoppenColours, koppenTitle),
                          .look = {.relief = 0.3F},
                          .shore_sampler = [](const World& world, int /*month*/) {
                              return shoreClasses(world, [surface = world.surface](Cell cell) {
                                  return surface->cover.koppen[cell];
                              });
                          }});
}

Layer biomesLayer() {
    return cutAtTheCoast({.name = "biomes",
                          .title = translatable("Core", "Biomes"),
                          .stage = Stage::Surface,
                          .unit = "",
                          .scale = Scale::Classes,
                          .swatches = classSwatches(kBiomeColours, biomeTitle),
                          .look = {.water = true},
                          .shore_sampler = [](const World& world, int /*month*/) {
                              return shoreClasses(world, [surface = world.surface](Cell cell) {
                                  return surface->cover.biome[cell];
                              });
                          }});
}

Layer snowLayer() {
    return cutAtTheCoast(
        {.name = "snow",
         .title = translatable("Core", "Snow and sea ice"),
         .stage = Stage::Surface,
         .unit = "",
         .scale = Scale::Classes,
         .swatches = {{0, 0x3f6d96, translatable("Core", "Open sea")},
                      {1, 0x9c9468, translatable("Core", "Bare ground")},
                      {2, 0x86b0cf, translatable("Core", "Sea ice for part of the year")},
                      {3, 0xcbe4f2, translatable("Core", "Sea ice")},
                      {4, 0xd6d4c4, translatable("Core", "Snow for part of the year")},
                      {5, 0xffffff, translatable("Core", "Snow")}},
         .monthly = true,
         .shore_sampler = snowCover});
}

} // namespace craton
