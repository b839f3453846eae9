#include "core/pipeline/past/past_cover.h"

#include "core/climate/water_budget.h"

namespace craton {
namespace {

constexpr int kBands = 48;
constexpr int kWarmthClasses = 64;
constexpr int kRainClasses = 24;
constexpr int kClimates = kWarmthClasses * kRainClasses;
/// Few lakes last longer: they silt up or drain.
constexpr double kLakeLifeMyr = 5;
constexpr std::size_t kMostRivers = 1500;

/// Classes are 2 °C wide, and even steps in the square root of the rain up to 4,700 mm.
int climateClass(float temperature_c, float precipitation_mm, bool land) {
    const int warmth =
        std::clamp(static_cast<int>((temperature_c + 70) / 2), 0, kWarmthClasses - 1);
    const int rain = std::min(
        kRainClasses - 1, static_cast<int>(0.35F * std::sqrt(std::max(0.0F, precipitation_mm))));
    return warmth * kRainClasses + (land ? rain : kClimates);
}

float inBand(const std::vector<float>& values, double sine) {
    const double at = std::clamp((sine + 1) / 2 * kBands - 0.5, 0.0, kBands - 1.001);
    const auto band = static_cast<int>(at);
    return mix(values[band], values[band + 1], static_cast<float>(at - band));
}

float coolingC(float height_m) {
    return kLapseCPerM * std::max(0.0F, height_m);
}

/// For each class, the first cell of its commonest biome, or `kNoCell`.
std::vector<Cell> typicalCells(const World& today, Cell stride) {
    const Cover& cover = today.surface->cover;
    std::vector<std::array<int, kBiomes>> votes(2 * kClimates);
    std::vector<std::array<Cell, kBiomes>> first(2 * kClimates);
    for (Cell cell = 0; cell < cover.biome.size(); cell += stride) {
        const int climate = climateClass(cover.temperature_c[cell], cover.precipitation_mm[cell],
                                         today.ground()[cell] > 0);
        const auto biome = static_cast<int>(cover.biome[cell]);
        if (votes[climate][biome]++ == 0) {
            first[climate][biome] = cell;
        }
    }
    std::vector<Cell> typical;
    for (int climate = 0; climate < 2 * kClimates; ++climate) {
        const auto most = std::ranges::max_element(votes[climate]) - votes[climate].begin();
        typical.push_back(votes[climate][most] > 0 ? first[climate][most] : kNoCell);
    }
    return typical;
}

std::vector<Cell> filledFromClosest(const std::vector<Cell>& typical) {
    std::vector<int> found;
    for (int climate = 0; climate < 2 * kClimates; ++climate) {
        if (typical[climate] != kNoCell) {
            found.push_back(climate);
        }
    }
    std::vector<Cell> filled;
    filled.reserve(typical.size());
    for (int climate = 0; climate < 2 * kClimates; ++climate) {
        filled.push_back(typical[*std::ranges::min_element(found, {}, [&](int other) {
            const bool same_side = (other < kClimates) == (climate < kClimates);
            return 2 * square(other / kRainClasses - climate / kRainClasses) +
                   square(other % kRainClasses - climate % kRainClasses) + (same_side ? 0 : 100000);
        })]);
    }
    return filled;
}

/// A point's height along it is the sine of its latitude.
Vec3 northPoleOf(const World& world) {
    return Turn(world.recipe.parameters).toGround(Vec3::UnitZ());
}

std::uint16_t halfAYearOn(std::uint16_t months) {
    return static_cast<std::uint16_t>(((months << 6) | (months >> 6)) & 0xfff);
}

} // namespace

Zones zonesOf(const World& today) {
    const Cover& cover = today.surface->cover;
    const Grid& grid = today.ground().grid();
    const Cell stride = (grid.cellCount() / 100000) | 1;
    Zones zones{std::vector<float>(kBands), std::vector<float>(kBands)};
    std::vector<float> cells(kBands);
    const Vec3 pole = northPoleOf(today);
    for (Cell cell = 0; cell < grid.cellCount(); cell += stride) {
        const int band =
            std::min(kBands - 1, static_cast<int>((grid.centre(cell).dot(pole) + 1) / 2 * kBands));
        zones.temperature_c[band] += cover.temperature_c[cell] + coolingC(today.ground()[cell]);
        zones.precipitation_mm[band] += cover.precipitation_mm[cell];
        ++cells[band];
    }
    for (int band = 0; band < kBands; ++band) {
        zones.temperature_c[band] /= std::max(1.0F, cells[band]);
        zones.precipitation_mm[band] =
            1 + zones.precipitation_mm[band] / std::max(1.0F, cells[band]);
    }
    zones.examples = filledFromClosest(typicalCells(today, stride));
    return zones;
}

Cover pastCover(const World& today, const Zones& zones, const Moment& moment,
                const PastGround& ground) {
    const Cover& now = today.surface->cover;
    const Grid& grid = ground.height_m.grid();
    const Grid& fine = today.ground().grid();
    const auto own_sea = static_cast<float>(smoothstep(2 * kFleetingMyr, 0, moment.myr_ago));
    const Vec3 pole = northPoleOf(today);
    Cover cover{.temperature_c = Field<float>(grid),
                .precipitation_mm = Field<float>(grid),
                .runoff_mm = Field<float>(grid),
                .koppen = Field<Koppen>(grid),
                .biome = Field<Biome>(grid),
                .snow_months = Field<std::uint16_t>(grid)};
    forEachCell(grid, [&](Cell cell, const Vec3& point) {
        const bool land = ground.height_m[cell] > 0;
        const Cell own = fine.cellAt(land ? ground.today[cell] : grid.place(cell));
        const double sine = point.dot(pole);
        const double own_sine = fine.centre(own).dot(pole);
        // The sea does not travel, and soon forgets where today's continents warm and cool it.
        const float kept = land ? 1 : own_sea;
        const float odd_c = now.temperature_c[own] + coolingC(today.ground()[own]) -
                            inBand(zones.temperature_c, own_sine);
        const float odd_rain = now.precipitation_mm[own] / inBand(zones.precipitation_mm, own_sine);
        const float temperature_c =
            inBand(zones.temperature_c, sine) + kept * odd_c - coolingC(ground.height_m[cell]);
        const float rain_mm = inBand(zones.precipitation_mm, sine) * mix(1.0F, odd_rain, kept);

        const bool unchanged = land == (today.ground()[own] > 0) &&
                               std::abs(temperature_c - now.temperature_c[own]) < 2 &&
                               std::abs(rain_mm - now.precipitation_mm[own]) < 0.2F * rain_mm + 20;
        const Cell like =
            unchanged ? own : zones.examples[climateClass(temperature_c, rain_mm, land)];
        cover.temperature_c[cell] = temperature_c;
        cover.precipitation_mm[cell] = rain_mm;
        cover.runoff_mm[cell] = now.runoff_mm[like];
        cover.koppen[cell] = now.koppen[like];
        cover.biome[cell] = now.biome[like];
        const std::uint16_t snow = now.snow_months[like];
        const bool crossed = snow != 0 && fine.centre(like).dot(pole) * sine < 0;
        cover.snow_months[cell] = crossed ? halfAYearOn(snow) : snow;
    });
    return cover;
}

Water pastWater(const World& today, const Moment& moment, const PastGround& ground) {
    const Water& now = today.surface->water;
    const Grid& grid = ground.height_m.grid();
    Water water{.drainage_km2 = carried(now.drainage_km2, ground),
                .lake = Field<std::int32_t>(grid, -1)};
    const bool lakes = moment.myr_ago < kLakeLifeMyr;
    if (lakes) {
        water.lakes = now.lakes;
    }
    forEachCell(grid, [&](Cell cell) {
        if (ground.height_m[cell] <= 0) {
            water.drainage_km2[cell] = 0;
        } else if (lakes) {
            water.lake[cell] = now.lake.nearest(ground.today[cell]);
        }
    });
    const Field<Label>& blocks = today.history->wandering.block;
    for (const River& river :
         std::span(now.rivers)
             .first(blocks.empty() ? 0 : std::min(now.rivers.size(), kMostRivers))) {
        // A river that crosses from one block to another is younger than their meeting.
        const Label block = blocks.nearest(river.points.front());
        const Label mouth = blocks.nearest(river.points.back());
        if (block != kNoLabel && (mouth == block || mouth == kNoLabel)) {
            for (Vec3& point : water.rivers.emplace_back(river).points) {
                point = moment.block_to_today[block].transpose() * point;
            }
        }
    }
    return water;
}

} // namespace craton
