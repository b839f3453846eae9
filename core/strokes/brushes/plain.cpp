#include "core/strokes/outline.h"

namespace craton {
namespace {

/// The share of the old relief that still shows through a plain, and guides its rivers.
constexpr double kReliefLeft = 0.05;
constexpr double kLowestPlainM = 25;

/// A plain lies at the level of the low ground round it, so one on a plateau is a high plain.
void levelPlain(const Trace& trace, Relief& relief) {
    const Outline outline(trace);
    const Noise swells = trace.noise("swells", 400, 0, 0.6);
    Spine spine = trace.spine();
    spine.values = lowGroundAlong(trace, relief.height_m);
    trace.sweep(spine, trace.reachKm(), [&](const Site& site) {
        float& height_m = relief.height_m[site.cell];
        if (height_m <= 0) {
            return;
        }
        const double inside = outline.insideKm(site) / site.radius_km;
        const double share =
            smoothstep(-0.5, 0.25, inside) * std::min(1.0, site.strength) * site.fade;
        const double level_m = (kLowestPlainM + site.value / std::max(1.0, site.strength)) *
                               (1 + squeezed(0.1 * swells(site.own), 0.3));
        // Hollows are filled halfway, except by the shore.
        const double kept =
            height_m > level_m ? kReliefLeft : mix(1.0, 0.5, smoothstep(0, 80, height_m));
        setHeight(height_m, mix<double>(height_m, level_m + kept * (height_m - level_m), share));
        relief.uplift_m_per_myr[site.cell] *= static_cast<float>(1 - share);
        float& hardness = relief.hardness[site.cell];
        hardness = static_cast<float>(mix<double>(hardness, 1, share));
    });
}

} // namespace

Brush plainBrush() {
    return {.name = "plain",
            .title = translatable("Core", "Plain"),
            .tip = translatable("Core", "Level hills and mountains to the low ground round them."),
            .strength_tip = translatable("Core", "How flat it is. Past 100% it also lies lower"),
            .colour = 0xd8cf7a,
            .radius_km = 300,
            .reach_radii = 2.3,
            .reach_km = 0,
            .relief = levelPlain};
}

} // namespace craton
