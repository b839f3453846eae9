#include "core/strokes/outline.h"

namespace craton {
namespace {

/// Half of Earth's land stands above this.
constexpr double kPlatformM = 440;
constexpr double kWidestShelfKm = 190;
constexpr double kSlopeKm = 420;

void raiseLand(const Trace& trace, Relief& relief) {
    const double radius_km = trace.stroke().radius_km;
    const Outline outline(trace);
    const double swell_km = squeezed(3.2 * radius_km, 2600);
    const Noise swells = trace.noise("swells", swell_km, 0.2 * swell_km, 0.6);
    const Noise margins = trace.noise("margins", swell_km, 0.3 * swell_km, 0.6);
    const Noise rock = trace.noise("rock", 0.7 * swell_km, 0.3 * swell_km);
    const Noise hills = trace.noise("hills", squeezed(1.5 * radius_km, 420), 0, 0.7);
    const double size = smoothstep(-150, 450, radius_km);
    trace.sweep([&](const Site& site) {
        const double before_m = relief.height_m[site.cell];
        const double inside_km = outline.insideKm(site);
        // Where the shelf is wide the coast is low, and where it is narrow the coast is bold.
        const double gentle = smoothstep(-0.5, 0.6, margins(site.own));
        const double hill = hills(site.own);
        double height_m = 0;
        if (inside_km > 0) {
            const double rise_km = squeezed(0.5 * site.radius_km, mix(70.0, 260.0, gentle));
            const double risen = 1 - portable::exp(-inside_km / rise_km);
            const double platform_m =
                kPlatformM * site.strength * size * portable::exp(1.15 * swells(site.own) - 0.15);
            const double rough = 0.3 * portable::exp(1.2 * rock(site.own));
            height_m = 1 + 22 * smoothstep(0, 0.5 * rise_km, inside_km) +
                       platform_m * risen * portable::exp(squeezed(1.3 * rough * hill, 1));
        } else {
            const double shelf_km = size * mix(40.0, kWidestShelfKm, gentle);
            const double slope_km = kSlopeKm * mix(0.6, 1.0, gentle) * mix(0.5, 1.0, size);
            height_m = marginM(-inside_km * (1 + squeezed(0.05 * hill, 0.4)), shelf_km, slope_km,
                               before_m);
        }
        if (height_m > before_m) {
            setHeight(relief.height_m[site.cell], mix(before_m, height_m, site.fade));
            const double fresh = smoothstep(0, 100, height_m - std::max(0.0, before_m));
            float& uplift = relief.uplift_m_per_myr[site.cell];
            uplift = static_cast<float>(mix<double>(uplift, 0.03 * height_m, fresh));
            float& hardness = relief.hardness[site.cell];
            hardness =
                static_cast<float>(mix<double>(hardness, 1.3 + 0.2 * squeezed(hill, 1), fresh));
        }
    });
}

} // namespace

Brush landBrush() {
    return {.name = "land",
            .title = translatable("Core", "Land"),
            .tip =
                translatable("Core", "Raise land from the sea, with a natural coast and a shelf."),
            .strength_tip = translatable("Core", "How high the new land stands"),
            .colour = 0x8fb35a,
            .radius_km = 400,
            .reach_radii = 1.8,
            .reach_km = 560,
            .relief = raiseLand,
            .buries = true};
}

} // namespace craton
