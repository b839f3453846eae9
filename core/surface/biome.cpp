#include "core/surface/biome.h"

#include "core/climate/water_budget.h"

namespace craton {
namespace {

constexpr std::uint16_t kAllMonths = (1U << kMonths) - 1;

/// Days scatter about their month's mean by this much either way, so a month that averages below
/// freezing still has thaws, and one above it has snowfalls.
constexpr float kDailySpreadC = 5;
/// 4 mm of water for each degree-day.
constexpr float kMeltMmPerDegreeMonth = 122;
/// Less water than this does not hide the ground.
constexpr float kWhiteGroundMm = 3;

/// The month's mean of the degrees above freezing.
float thawC(float mean_c) {
    if (mean_c >= kDailySpreadC) {
        return mean_c;
    }
    return square(std::max(0.0F, mean_c + kDailySpreadC)) / (4 * kDailySpreadC);
}

/// The limits of rain over thirst: desert, grass or scrub, open woods, forest.
constexpr float kDesertMoisture = 0.25F;
constexpr float kWoodsMoisture = 0.75F;

Biome tropicalBiome(const LocalClimate& year, float moisture) {
    if (moisture < 0.38F) {
        return Biome::Scrub;
    }
    if (moisture < 0.8F) {
        return Biome::Savanna;
    }
    // Evergreen trees live through a short dry season on what the soil holds.
    float shortfall_mm = 0;
    for (const float rain_mm : year.rain_mm) {
        shortfall_mm += std::max(0.0F, 100 - rain_mm);
    }
    return shortfall_mm < 300 ? Biome::Rainforest : Biome::DryForest;
}

/// Whether the growing season is too dry for a forest, though the year as a whole is not.
bool hasSummerDrought(const LocalClimate& year) {
    const auto* const warmest = std::ranges::max_element(year.temperature_c);
    return year.rain_mm[warmest - year.temperature_c.begin()] < *warmest;
}

} // namespace

const char* biomeTitle(Biome biome) {
    static constexpr std::array<const char*, kBiomes> kTitles{
        translatable("Core", "Open sea"),
        translatable("Core", "Sea ice"),
        translatable("Core", "Glacier"),
        translatable("Core", "Tundra"),
        translatable("Core", "Alpine meadow and rock"),
        translatable("Core", "Cold conifer forest"),
        translatable("Core", "Temperate forest"),
        translatable("Core", "Temperate rainforest"),
        translatable("Core", "Grassland"),
        translatable("Core", "Scrub"),
        translatable("Core", "Cold desert"),
        translatable("Core", "Hot desert"),
        translatable("Core", "Savanna"),
        translatable("Core", "Tropical dry forest"),
        translatable("Core", "Tropical rainforest")};
    return kTitles.at(static_cast<int>(biome));
}

Snow snowOf(const LocalClimate& year, const Planet& planet) {
    if (std::ranges::min(year.temperature_c) > 2 * kDailySpreadC) {
        return {};
    }
    const auto month_length = static_cast<float>(planet.year_days / kEarthYearDays);
    Monthly<float> gain_mm{};
    float balance_mm = 0;
    for (int month = 0; month < kMonths; ++month) {
        const float mean_c = year.temperature_c[month];
        const float frozen = std::clamp(0.6F - mean_c / (2 * kDailySpreadC), 0.0F, 1.0F);
        gain_mm[month] =
            month_length * (frozen * year.rain_mm[month] - kMeltMmPerDegreeMonth * thawC(mean_c));
        balance_mm += gain_mm[month];
    }
    if (balance_mm >= 0) {
        return {kAllMonths, true};
    }
    // The first year only finds the snow that the second starts with.
    Snow snow;
    float depth_mm = 0;
    for (int step = 0; step < 2 * kMonths; ++step) {
        const int month = step % kMonths;
        if (step >= kMonths && depth_mm + gain_mm[month] / 2 > kWhiteGroundMm) {
            snow.months |= static_cast<std::uint16_t>(1U << month);
        }
        depth_mm = std::max(0.0F, depth_mm + gain_mm[month]);
    }
    return snow;
}

Snow seaIceOf(const Monthly<float>& sea_c) {
    Snow ice;
    for (int month = 0; month < kMonths; ++month) {
        if (sea_c[month] < kSeaFreezesC) {
            ice.months |= static_cast<std::uint16_t>(1U << month);
        }
    }
    ice.lasts = ice.months == kAllMonths;
    return ice;
}

Biome biomeOf(const LocalClimate& year, float height_m) {
    constexpr float kTreeLineC = 10;
    const auto [coldest_c, warmest_c] = std::ranges::minmax(year.temperature_c);
    if (warmest_c < kTreeLineC) {
        const bool trees_below = warmest_c + kLapseCPerM * height_m > kTreeLineC + 4;
        return trees_below ? Biome::Alpine : Biome::Tundra;
    }
    const float rain_mm = sumOf(year.rain_mm);
    const float mean_c = sumOf(year.temperature_c) / kMonths;
    const float moisture = rain_mm / thirstMm(year.temperature_c);
    if (moisture < kDesertMoisture) {
        return mean_c >= 16 ? Biome::HotDesert : Biome::ColdDesert;
    }
    if (coldest_c >= 15) {
        return tropicalBiome(year, moisture);
    }
    if (moisture < kWoodsMoisture) {
        return coldest_c > 4 && (moisture < 0.45F || hasSummerDrought(year)) ? Biome::Scrub
                                                                             : Biome::Grassland;
    }
    if (mean_c < 3) {
        return Biome::Taiga;
    }
    return rain_mm > 1500 && moisture > 2 && coldest_c > -2 ? Biome::TemperateRainforest
                                                            : Biome::TemperateForest;
}

} // namespace craton
