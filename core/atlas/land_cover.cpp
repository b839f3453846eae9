#include "core/atlas/land_cover.h"

#include "core/climate/water_budget.h"

namespace craton {
namespace {

/// Climate varies slowly, and snow takes its fine edge from the relief, so a finer grid adds
/// nothing.
constexpr int kLargestSize = 2048;
constexpr float kMostMoisture = 2;
constexpr float kDesertMoisture = 0.24F;

/// On the climate's grid.
Field<float> thirstOf(const Climate& climate) {
    return tabulate<float>(climate.height_m.grid(), [&](Cell cell) {
        Monthly<float> year_c{};
        for (int month = 0; month < kMonths; ++month) {
            year_c[month] = climate.temperature_c[month][cell];
        }
        return std::max(thirstMm(year_c), 1.0F);
    });
}

/// A cell on the other side of the coast says nothing, so snow and ice each run right up to it.
Channels coveringOf(const World& world, int month, Cell cell, float thirst_mm, float summer_c) {
    const Cover& cover = world.surface->cover;
    const Biome biome = cover.biome[cell];
    const bool desert = biome == Biome::HotDesert || biome == Biome::ColdDesert;
    const float moisture = std::min(cover.precipitation_mm[cell] / thirst_mm,
                                    desert ? kDesertMoisture : kMostMoisture);
    const bool white = biome == Biome::Glacier || biome == Biome::SeaIce ||
                       (month != kWholeYear && ((cover.snow_months[cell] >> month) & 1) != 0);
    const float vote = white ? 1 : -1;
    const bool land = world.ground()[cell] > 0;
    return Channels{moisture, summer_c, land ? vote : 0, land ? 0 : vote};
}

Texture textureOf(const World& world, int month) {
    const Grid& fine = world.ground().grid();
    const Grid grid = fine.size() > kLargestSize ? Grid(kLargestSize) : fine;
    const Field<float> thirst_mm = thirstOf(*world.climate);
    return {grid, Channels{1, 1, 0.5F, 1}, [&](Cell cell) {
                const FacePoint place = grid.place(cell);
                const Stencil stencil = thirst_mm.grid().stencil(place);
                const auto covering = [&](Cell of) {
                    return LandCover::kSteps *
                           coveringOf(world, month, of, thirst_mm.at(stencil),
                                      world.climate->summer_sea_level_c.at(stencil));
                };
                if (grid == fine) {
                    return covering(cell);
                }
                const auto [cells, weights] = fine.stencil(place);
                Channels sum{};
                for (int k = 0; k < 4; ++k) {
                    sum += weights[k] * covering(cells[k]);
                }
                return sum;
            }};
}

} // namespace

LandCover::LandCover(const World& world, int month) : texture_(textureOf(world, month)) {}

} // namespace craton
