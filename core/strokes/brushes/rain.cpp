#include "core/climate/water_budget.h"
#include "core/strokes/outline.h"

namespace craton {
namespace {

/// The climate's grid cannot hold a narrower band of rain.
constexpr double kNarrowestKm = 150;
/// At strength 1, "wetter" adds this share of the air's thirst, which turns a desert into woodland,
/// and this share of the rain that fell before.
constexpr double kThirstMet = 0.85;
constexpr double kRainAdded = 0.35;
/// At strength 1, "drier" leaves this share of the rain.
constexpr double kRainLeft = 0.14;

/// Sets each month's rain to `change(rain_mm, thirst_mm, amount)`, where the thirst is a month's.
template <typename Change>
void changeRain(const Trace& trace, Climate& climate, const Change& change) {
    const Outline outline(trace, std::max(trace.radiusKm(), kNarrowestKm));
    trace.sweep([&](Site site) {
        site.radius_km = std::max(site.radius_km, kNarrowestKm);
        const double amount = site.strength * site.fade *
                              smoothstep(-0.5, 0.6, outline.insideKm(site) / site.radius_km);
        if (amount <= 0) {
            return;
        }
        const Cell cell = site.cell;
        Monthly<float> year_c{};
        for (int month = 0; month < kMonths; ++month) {
            year_c[month] = climate.temperature_c[month][cell];
        }
        const float thirst_mm = thirstMm(year_c);
        float before_mm = 0;
        float after_mm = 0;
        for (Field<float>& month_mm : climate.rain_mm) {
            before_mm += month_mm[cell];
            month_mm[cell] =
                rounded(change(month_mm[cell], thirst_mm / kMonths, amount), {1.0 / 16});
            after_mm += month_mm[cell];
        }
        const float gain_mm = runoffMm(after_mm, thirst_mm) - runoffMm(before_mm, thirst_mm);
        climate.runoff_mm[cell] =
            rounded(std::max(0.0F, climate.runoff_mm[cell] + gain_mm), {1.0 / 16});
        climate.lake_loss_mm[cell] -= std::round(after_mm - before_mm);
    });
}

void addRain(const Trace& trace, Climate& climate) {
    changeRain(trace, climate, [](double rain_mm, double thirst_mm, double amount) {
        // Only a dry month's rain grows in proportion, so stroke upon stroke cannot run away.
        return rain_mm + amount * (kThirstMet * thirst_mm + kRainAdded * squeezed(rain_mm, 200));
    });
}

void takeRain(const Trace& trace, Climate& climate) {
    changeRain(trace, climate, [](double rain_mm, double /*thirst_mm*/, double amount) {
        return rain_mm * portable::pow(kRainLeft, amount);
    });
}

} // namespace

Brush wetterBrush() {
    return {.name = "wetter",
            .title = translatable("Core", "Wetter"),
            .tip = translatable("Core", "Bring more rain. The land greens and its rivers swell."),
            .strength_tip = translatable("Core", "How much rain: at 100% a desert grows woods"),
            .colour = 0x35a8a0,
            .radius_km = 450,
            .reach_radii = 2.2,
            .reach_km = 180,
            .climate = addRain};
}

Brush drierBrush() {
    return {.name = "drier",
            .title = translatable("Core", "Drier"),
            .tip =
                translatable("Core", "Take rain away. Forest thins to grass, and grass to desert."),
            .strength_tip = translatable("Core", "How dry: at 100% a seventh of the rain is left"),
            .colour = 0xe8923c,
            .radius_km = 450,
            .reach_radii = 2.2,
            .reach_km = 180,
            .climate = takeRain};
}

} // namespace craton
