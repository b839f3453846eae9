#include "core/story/travel/seasons.h"

#include "core/climate/water_budget.h"

namespace craton::wayfinding {
namespace {

/// Days scatter this far either side of their month's mean.
constexpr float kScatterC = 5;
constexpr float kMonthsMeltMmPerC = 122;
/// Settled snow has 0.28 of water's density.
constexpr float kCmPerWaterMm = 0.36F;

} // namespace

double Calendar::opening(Months closed, double day) const {
    if (closed == kAllYear) {
        return day + kNeverDays;
    }
    while (closed != 0 && isIn(closed, monthOn(day))) {
        // A hair past the month's start, so that rounding cannot put it in the one before.
        day = (std::floor(day / month_days) + 1 + 1e-6) * month_days;
    }
    return day;
}

Monthly<float> warmthAt(const World& world, const FacePoint& place, float height_m) {
    const Climate& climate = *world.climate;
    const Stencil stencil = climate.height_m.grid().stencil(place);
    const float lift_c = kLapseCPerM * (climate.height_m.at(stencil) - height_m);
    Monthly<float> warmth_c{};
    for (int month = 0; month < kMonths; ++month) {
        warmth_c[month] = climate.temperature_c[month].at(stencil) + lift_c;
    }
    return warmth_c;
}

Monthly<float> snowCmAt(const World& world, const FacePoint& place, float height_m,
                        float years_long) {
    const Monthly<float> warmth_c = warmthAt(world, place, height_m);
    Monthly<float> snow_cm{};
    if (std::ranges::min(warmth_c) > kScatterC / 2) {
        return snow_cm;
    }
    // The coarse climate gives the seasons of the rain, and the ground's own cover its amount.
    const Climate& climate = *world.climate;
    const Stencil stencil = climate.height_m.grid().stencil(place);
    Monthly<float> rain_mm{};
    for (int month = 0; month < kMonths; ++month) {
        rain_mm[month] = climate.rain_mm[month].empty() ? 1 : climate.rain_mm[month].at(stencil);
    }
    const float scale =
        world.surface->cover.precipitation_mm.nearest(place) / std::max(sumOf(rain_mm), 1e-3F);

    const auto warmest = static_cast<int>(std::ranges::max_element(warmth_c) - warmth_c.begin());
    float pack_mm = 0;
    for (int step = 1; step <= kMonths; ++step) {
        const int month = (warmest + step) % kMonths;
        const float mean_c = warmth_c[month];
        const float frozen = std::clamp(0.6F - mean_c / (2 * kScatterC), 0.0F, 1.0F);
        const float thaw_c = mean_c > kScatterC
                                 ? mean_c
                                 : square(std::max(mean_c + kScatterC, 0.0F)) / (4 * kScatterC);
        const float gain_mm =
            years_long * (frozen * scale * rain_mm[month] - kMonthsMeltMmPerC * thaw_c);
        snow_cm[month] = kCmPerWaterMm * std::max(pack_mm + gain_mm / 2, 0.0F);
        pack_mm = std::max(pack_mm + gain_mm, 0.0F);
    }
    return snow_cm;
}

} // namespace craton::wayfinding
