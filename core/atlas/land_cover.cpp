#include "core/atlas/land_cover.h"

#include "core/climate/water_budget.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"
#include "core/strokes/woods.h"

namespace craton {
namespace {

/// Climate varies slowly, and snow takes its fine edge from the relief, so a finer grid adds
/// nothing.
constexpr int kLargestSize = 2048;
constexpr float kCoverSoftness = 0.7F;
constexpr float kMostMoisture = 2;
constexpr float kDesertMoisture = 0.24F;
/// A forest that the author planted, or that a river waters, is green whatever the rain.
constexpr float kWoodsMoisture = 0.75F;
/// Pack ice thins out over about this far.
constexpr double kIceEdgeRad = 0.03;

bool isWhite(const Cover& cover, int month, Cell cell) {
    return cover.biome[cell] == Biome::Glacier || cover.biome[cell] == Biome::SeaIce ||
           (month != kWholeYear && ((cover.snow_months[cell] >> month) & 1) != 0);
}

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

/// The share of the sea near each cell of the climate's grid that is frozen.
Field<float> frozenShare(const World& world, int month) {
    const Grid& grid = world.climate->height_m.grid();
    const auto share = [&](bool frozen_only) {
        return blur(
            tabulate<float>(grid,
                            [&](Cell cell) {
                                const Cell fine = world.ground().grid().cellAt(grid.place(cell));
                                return world.ground()[fine] <= 0 &&
                                       (!frozen_only || isWhite(world.surface->cover, month, fine));
                            }),
            kIceEdgeRad);
    };
    const Field<float> frozen = share(true);
    const Field<float> sea = share(false);
    return tabulate<float>(grid,
                           [&](Cell cell) { return frozen[cell] / std::max(sea[cell], 1e-3F); });
}

class CoverReader {
public:
    CoverReader(const World& world, int month, const Grid& grid)
        : world_(world), month_(month), grid_(grid), thirst_mm_(thirstOf(*world.climate)),
          frozen_(frozenShare(world, month)),
          floes_(Key(0)("floes"), 4 * kIceEdgeRad, 2 * grid.spacing(), 0.72) {}

    Channels operator()(Cell cell) const {
        const FacePoint place = grid_.place(cell);
        const Stencil coarse = thirst_mm_.grid().stencil(place);
        const float thirst_mm = thirst_mm_.at(coarse);
        Channels covering{0, world_.climate->summer_sea_level_c.at(coarse), 0,
                          seaIceAt(cell, frozen_.at(coarse))};
        if (grid_ == world_.ground().grid()) {
            covering += ofFineCell(cell, thirst_mm);
        } else {
            const auto [cells, weights] = world_.ground().grid().stencil(place);
            for (int k = 0; k < 4; ++k) {
                covering += weights[k] * ofFineCell(cells[k], thirst_mm);
            }
        }
        return covering * LandCover::kSteps;
    }

private:
    float seaIceAt(Cell cell, float frozen) const {
        const float loose = 4 * frozen * (1 - frozen);
        const float floes = loose > 0.01F ? static_cast<float>(floes_(grid_.centre(cell))) : 0;
        return 2 * frozen - 1 + 0.8F * loose * floes;
    }

    /// The moisture and the snow. A cell at sea has little say in the snow, so that snow runs up to
    /// the coast.
    Channels ofFineCell(Cell cell, float thirst_mm) const {
        const Cover& cover = world_.surface->cover;
        const bool desert =
            cover.biome[cell] == Biome::HotDesert || cover.biome[cell] == Biome::ColdDesert;
        const float moisture = std::clamp(cover.precipitation_mm[cell] / thirst_mm,
                                          isForest(cover.biome[cell]) ? kWoodsMoisture : 0,
                                          desert ? kDesertMoisture : kMostMoisture);
        const float snow = isWhite(cover, month_, cell) ? 1 : -1;
        constexpr float kSayOfTheSea = 0.15F;
        return Channels{moisture, 0, world_.ground()[cell] > 0 ? snow : kSayOfTheSea * snow, 0};
    }

    const World& world_;
    int month_;
    Grid grid_;
    Field<float> thirst_mm_;
    Field<float> frozen_;
    Noise floes_;
};

Texture textureOf(const World& world, int month) {
    const Grid grid = world.size() > kLargestSize ? Grid(kLargestSize) : world.ground().grid();
    return {grid, kCoverSoftness, CoverReader(world, month, grid)};
}

} // namespace

LandCover::LandCover(const World& world, int month) : texture_(textureOf(world, month)) {}

} // namespace craton
