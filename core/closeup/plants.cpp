#include "core/climate/water_budget.h"
#include "core/closeup/dressing.h"
#include "core/closeup/mark.h"
#include "core/model/planet.h"
#include "core/strokes/trace.h"
#include "core/strokes/woods.h"
#include "core/surface/biome.h"

namespace craton::closeup {
namespace {

/// As the world's brushes.
constexpr float kThirstMet = 0.85F;
constexpr double kRainLeft = 0.14;
/// Rain grows by this share for each kilometre above the underlay's ground.
constexpr float kRainPerKm = 0.12F;

/// The world's year at each node of a lattice, with its temperatures reduced to sea level. The
/// seasons are the climate's, and the means are those of the world's cover.
std::vector<LocalClimate> yearsOn(const Underlay& underlay, const Setting& setting) {
    const Cover& cover = underlay.surface.cover;
    return tabulate<LocalClimate>(setting.broad, [&](Node, const PlaneKm& at) {
        const Vec3 point = setting.frame.toGlobe(at);
        const Stencil coarse = underlay.climate.height_m.grid().stencil(locate(point));
        LocalClimate year;
        for (int month = 0; month < kMonths; ++month) {
            for (int k = 0; k < 4; ++k) {
                const Cell cell = coarse.cells[k];
                year.temperature_c[month] +=
                    coarse.weights[k] *
                    rounded(underlay.climate.temperature_c[month][cell], {1.0 / 64});
                year.rain_mm[month] +=
                    coarse.weights[k] * rounded(underlay.climate.rain_mm[month][cell], {1.0 / 16});
            }
        }
        const Stencil fine = underlay.height_m.grid().stencil(locate(point));
        float warmer_c =
            storedAt(cover.temperature_c, point, {1.0 / 16}) - sumOf(year.temperature_c) / kMonths;
        for (int k = 0; k < 4; ++k) {
            warmer_c +=
                fine.weights[k] * kLapseCPerM * std::max(0.0F, underlay.height_m[fine.cells[k]]);
        }
        const float wetter =
            storedAt(cover.precipitation_mm, point, {1}) / (sumOf(year.rain_mm) + 1e-3F);
        for (int month = 0; month < kMonths; ++month) {
            year.temperature_c[month] += warmer_c;
            year.rain_mm[month] *= wetter;
        }
        return year;
    });
}

LocalClimate yearAt(std::span<const LocalClimate> years, const Stencil& stencil, float height_m,
                    float above_m, float painted_rain) {
    LocalClimate year;
    for (int k = 0; k < 4; ++k) {
        const LocalClimate& corner = years[stencil.cells[k]];
        for (int month = 0; month < kMonths; ++month) {
            year.temperature_c[month] += stencil.weights[k] * corner.temperature_c[month];
            year.rain_mm[month] += stencil.weights[k] * corner.rain_mm[month];
        }
    }
    for (float& month_c : year.temperature_c) {
        month_c -= kLapseCPerM * height_m;
    }
    float scale = std::max(0.5F, 1 + kRainPerKm * above_m / 1000);
    float added_mm = 0;
    if (painted_rain > 0) {
        added_mm = painted_rain * kThirstMet * thirstMm(year.temperature_c) / kMonths;
    } else if (painted_rain < 0) {
        scale *= static_cast<float>(portable::pow(kRainLeft, -painted_rain));
    }
    for (float& month_mm : year.rain_mm) {
        month_mm = month_mm * scale + added_mm;
    }
    return year;
}

bool isSea(Biome biome) {
    return biome == Biome::Sea || biome == Biome::SeaIce;
}

void plantForest(const Setting& setting, const Mark& mark, std::span<const LocalClimate> years,
                 const Terrain& terrain, std::vector<Biome>& biomes) {
    const Noise glades = mark.noise("glades", 1, 0.75);
    mark.sweep([&](const Spot& spot) {
        Biome& biome = biomes[spot.in_whole];
        const double density = mark.stroke().strength * smoothstep(-0.4, 0.4, mark.inside(spot));
        if (isSea(biome) || isForest(biome) || biome == Biome::Glacier || biome == Biome::Alpine ||
            density <= 0.5 + squeezed(0.55 * glades(spot.own), 0.5)) {
            return;
        }
        const LocalClimate year =
            yearAt(years, setting.broad.stencil(mark.part().centre(spot.node)),
                   terrain.height_m[spot.in_whole], 0, 0);
        biome = forestFor(sumOf(year.temperature_c) / kMonths, sumOf(year.rain_mm));
    });
}

} // namespace

std::vector<float> paintedRain(const Setting& setting, const FlatLattice& lattice,
                               std::span<const Stroke> strokes) {
    std::vector<float> rain(lattice.size());
    for (const Stroke& stroke : strokes) {
        if (stroke.tool == "wetter" || stroke.tool == "drier") {
            const Mark mark(setting, lattice, stroke);
            const double amount = stroke.tool == "wetter" ? stroke.strength : -stroke.strength;
            mark.sweep([&](const Spot& spot) {
                rain[spot.in_whole] +=
                    static_cast<float>(amount * smoothstep(-0.5, 0.6, mark.inside(spot)));
            });
        }
    }
    return rain;
}

std::vector<Biome> biomesOf(const Underlay& underlay, const Setting& setting,
                            const Terrain& terrain, std::span<const float> painted_rain,
                            std::span<const Stroke> strokes) {
    const FlatLattice& lattice = terrain.lattice;
    const Planet planet = planetOf(underlay.recipe.parameters);
    const std::vector<LocalClimate> years = yearsOn(underlay, setting);
    const auto natural = [&](const PlaneKm& at, float height_m, float above_m, float painted) {
        const LocalClimate year =
            yearAt(years, setting.broad.stencil(at), height_m, above_m, painted);
        // Snow can last only where the summer is cool.
        const bool lasts = std::ranges::max(year.temperature_c) < 10 && snowOf(year, planet).lasts;
        return lasts ? Biome::Glacier : biomeOf(year, height_m);
    };
    // The forests that the underlay has where its climate would not grow them were painted.
    const FlatLattice& fine = setting.fine;
    const std::vector<float> planted =
        blurred(fine,
                tabulate<float>(fine,
                                [&](Node node, const PlaneKm& at) {
                                    return isForest(underlay.biomeAt(setting.frame.toGlobe(at))) &&
                                           !isForest(natural(
                                               at, std::max(0.0F, setting.height_m[node]), 0, 0));
                                }),
                0.5 * setting.coarse_km);
    const Noise patches =
        setting.noise("patches", 2 * setting.coarse_km, 3 * lattice.cellKm(), 0.7);

    std::vector<Biome> biomes = tabulate<Biome>(lattice, [&](Node node, const PlaneKm& at) {
        const Vec3 point = setting.frame.toGlobe(at);
        if (terrain.water[node] == kSea) {
            return underlay.biomeAt(point) == Biome::SeaIce ? Biome::SeaIce : Biome::Sea;
        }
        const Stencil stencil = fine.stencil(at);
        const float height_m = terrain.surfaceM(node);
        const auto patch = static_cast<float>(patches(point));
        // Soil and shelter fray the edges that rain alone would leave smooth.
        const float above_m =
            height_m - FlatLattice::weighed(setting.height_m, stencil) + 400 * patch;
        const Biome biome = natural(at, height_m, above_m, painted_rain[node]);
        if (FlatLattice::weighed(planted, stencil) > 0.55 + squeezed(0.3 * patch, 0.3) &&
            !isForest(biome) && biome != Biome::Glacier && biome != Biome::Alpine &&
            painted_rain[node] > -0.3F) {
            const LocalClimate year = yearAt(years, setting.broad.stencil(at), height_m, 0, 0);
            return forestFor(sumOf(year.temperature_c) / kMonths, sumOf(year.rain_mm));
        }
        return biome;
    });
    for (const Stroke& stroke : strokes) {
        if (stroke.tool == "forest") {
            plantForest(setting, Mark(setting, lattice, stroke), years, terrain, biomes);
        }
    }
    return biomes;
}

} // namespace craton::closeup
