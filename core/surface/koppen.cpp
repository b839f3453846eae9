#include "core/surface/koppen.h"

namespace craton {
namespace {

struct Names {
    const char* code;
    const char* title;
};

constexpr std::array<Names, kKoppenClasses> kNames{{
    {"sea", translatable("Core", "Sea")},
    {"Af", translatable("Core", "Tropical, wet all year")},
    {"Am", translatable("Core", "Tropical monsoon")},
    {"As", translatable("Core", "Tropical, with a dry summer")},
    {"Aw", translatable("Core", "Tropical, with a dry winter")},
    {"BSh", translatable("Core", "Hot steppe")},
    {"BSk", translatable("Core", "Cold steppe")},
    {"BWh", translatable("Core", "Hot desert")},
    {"BWk", translatable("Core", "Cold desert")},
    {"Cfa", translatable("Core", "Humid, with a hot summer and a mild winter")},
    {"Cfb", translatable("Core", "Oceanic, with a warm summer and a mild winter")},
    {"Cfc", translatable("Core", "Oceanic, with a short, cool summer")},
    {"Csa", translatable("Core", "Mediterranean, with a hot summer")},
    {"Csb", translatable("Core", "Mediterranean, with a warm summer")},
    {"Csc", translatable("Core", "Mediterranean, with a short, cool summer")},
    {"Cwa", translatable("Core", "Hot, wet summer and mild, dry winter")},
    {"Cwb", translatable("Core", "Warm, wet summer and mild, dry winter")},
    {"Cwc", translatable("Core", "Cool, wet summer and mild, dry winter")},
    {"Dfa", translatable("Core", "Continental, with a hot summer")},
    {"Dfb", translatable("Core", "Continental, with a warm summer")},
    {"Dfc", translatable("Core", "Subarctic")},
    {"Dfd", translatable("Core", "Subarctic, with a bitter winter")},
    {"Dsa", translatable("Core", "Continental, with a hot, dry summer")},
    {"Dsb", translatable("Core", "Continental, with a warm, dry summer")},
    {"Dsc", translatable("Core", "Subarctic, with a dry summer")},
    {"Dsd", translatable("Core", "Subarctic, with a dry summer and a bitter winter")},
    {"Dwa", translatable("Core", "Continental, with a hot summer and a dry winter")},
    {"Dwb", translatable("Core", "Continental, with a warm summer and a dry winter")},
    {"Dwc", translatable("Core", "Subarctic, with a dry winter")},
    {"Dwd", translatable("Core", "Subarctic, with a bitter, dry winter")},
    {"EF", translatable("Core", "Frozen all year")},
    {"ET", translatable("Core", "Tundra")},
}};

struct HalfYear {
    float mean_c = 0;
    float rain_mm = 0;
    float driest_mm = 1e9F;
    float wettest_mm = 0;
};

HalfYear halfYearFrom(int first_month, const LocalClimate& year) {
    HalfYear half;
    for (int step = 0; step < kMonths / 2; ++step) {
        const int month = (first_month + step) % kMonths;
        half.mean_c += year.temperature_c[month] * (2.0F / kMonths);
        half.rain_mm += year.rain_mm[month];
        half.driest_mm = std::min(half.driest_mm, year.rain_mm[month]);
        half.wettest_mm = std::max(half.wettest_mm, year.rain_mm[month]);
    }
    return half;
}

/// Below this a year's rain leaves a steppe. Summer rain counts for less, since more evaporates.
float steppeLimitMm(float mean_c, const HalfYear& summer, const HalfYear& winter) {
    if (winter.rain_mm >= 2 * summer.rain_mm) {
        return 20 * mean_c;
    }
    return 20 * mean_c + (summer.rain_mm >= 2 * winter.rain_mm ? 280.0F : 140.0F);
}

Koppen tropical(const HalfYear& summer, const HalfYear& winter) {
    const float driest_mm = std::min(summer.driest_mm, winter.driest_mm);
    if (driest_mm >= 60) {
        return Koppen::Af;
    }
    if (summer.rain_mm + winter.rain_mm >= 25 * (100 - driest_mm)) {
        return Koppen::Am;
    }
    // A monsoon's driest month may be the first of summer, so the halves' totals must agree.
    const bool dry_summer = summer.driest_mm < winter.driest_mm && summer.rain_mm < winter.rain_mm;
    return dry_summer ? Koppen::As : Koppen::Aw;
}

/// The class with a hot summer (a) among those that share the first two letters.
Koppen byDrySeason(bool mild, const HalfYear& summer, const HalfYear& winter) {
    if (summer.driest_mm < winter.driest_mm && winter.wettest_mm > 3 * summer.driest_mm &&
        summer.driest_mm < 40) {
        return mild ? Koppen::Csa : Koppen::Dsa;
    }
    if (winter.driest_mm < summer.driest_mm && summer.wettest_mm > 10 * winter.driest_mm) {
        return mild ? Koppen::Cwa : Koppen::Dwa;
    }
    return mild ? Koppen::Cfa : Koppen::Dfa;
}

/// 0 to 3 for the third letters a to d.
int summerGrade(const LocalClimate& year, float coldest_c, float warmest_c) {
    if (warmest_c >= 22) {
        return 0;
    }
    if (std::ranges::count_if(year.temperature_c, [](float c) { return c >= 10; }) >= 4) {
        return 1;
    }
    return coldest_c > -38 ? 2 : 3;
}

} // namespace

const char* koppenCode(Koppen koppen) {
    return kNames.at(static_cast<int>(koppen)).code;
}

const char* koppenTitle(Koppen koppen) {
    return kNames.at(static_cast<int>(koppen)).title;
}

Koppen koppenOf(const LocalClimate& year) {
    const auto [coldest_c, warmest_c] = std::ranges::minmax(year.temperature_c);
    if (warmest_c < 10) {
        return warmest_c < 0 ? Koppen::EF : Koppen::ET;
    }
    constexpr int kApril = 3;
    constexpr int kOctober = 9;
    HalfYear summer = halfYearFrom(kApril, year);
    HalfYear winter = halfYearFrom(kOctober, year);
    if (summer.mean_c < winter.mean_c) {
        std::swap(summer, winter);
    }
    const float mean_c = (summer.mean_c + winter.mean_c) / 2;
    const float rain_mm = summer.rain_mm + winter.rain_mm;
    const float limit_mm = steppeLimitMm(mean_c, summer, winter);
    if (rain_mm <= limit_mm / 2) {
        return mean_c >= 18 ? Koppen::BWh : Koppen::BWk;
    }
    if (rain_mm < limit_mm) {
        return mean_c >= 18 ? Koppen::BSh : Koppen::BSk;
    }
    if (coldest_c >= 18) {
        return tropical(summer, winter);
    }
    return static_cast<Koppen>(static_cast<int>(byDrySeason(coldest_c > -3, summer, winter)) +
                               summerGrade(year, coldest_c, warmest_c));
}

} // namespace craton
