#pragma once

#include "core/climate/climate.h"
#include "core/model/planet.h"

namespace craton {

/// Köppen-Geiger classes. The numbers are those of the exported palette.
enum class Koppen : std::uint8_t {
    Sea,
    Af,
    Am,
    As,
    Aw,
    BSh,
    BSk,
    BWh,
    BWk,
    Cfa,
    Cfb,
    Cfc,
    Csa,
    Csb,
    Csc,
    Cwa,
    Cwb,
    Cwc,
    Dfa,
    Dfb,
    Dfc,
    Dfd,
    Dsa,
    Dsb,
    Dsc,
    Dsd,
    Dwa,
    Dwb,
    Dwc,
    Dwd,
    EF,
    ET
};

enum class Biome : std::uint8_t {
    Sea,
    SeaIce,
    Glacier,
    Tundra,
    Alpine,
    Taiga,
    TemperateForest,
    TemperateRainforest,
    Grassland,
    Scrub,
    ColdDesert,
    HotDesert,
    Savanna,
    DryForest,
    Rainforest
};

inline constexpr int kKoppenClasses = static_cast<int>(Koppen::ET) + 1;
inline constexpr int kBiomes = static_cast<int>(Biome::Rainforest) + 1;

/// Such as "Cfb".
const char* koppenCode(Koppen koppen);
/// In plain words, and translatable.
const char* koppenTitle(Koppen koppen);
const char* biomeTitle(Biome biome);

/// The climate corrected to the final heights, and what grows in it. On the final grid.
struct Cover {
    /// The year's mean.
    Field<float> temperature_c;
    Field<float> precipitation_mm;
    /// What is left for the rivers in a year.
    Field<float> runoff_mm;
    Field<Koppen> koppen;
    Field<Biome> biome;
    /// Bit m is set where snow, or ice at sea, lies in month m.
    Field<std::uint16_t> snow_months;

    static void members(auto& self, auto&& visit) {
        visit("temperature_c", self.temperature_c, Quantum{1.0 / 16});
        visit("precipitation_mm", self.precipitation_mm, Quantum{1});
        visit("runoff_mm", self.runoff_mm, Quantum{1});
        visit("koppen", self.koppen);
        visit("biome", self.biome);
        visit("snow_months", self.snow_months);
    }
};

Cover coverOf(const Planet& planet, const Climate& climate, const Field<float>& height_m);

/// One place's year, as `coverOf` sees it. Rain includes snow, as water.
struct LocalClimate {
    Monthly<float> temperature_c{};
    Monthly<float> rain_mm{};
};

/// `explainRain`, in explain_rain.h, says why it is so.
LocalClimate climateAt(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                       const Vec3& point);

} // namespace craton
