#include "core/strokes/outline.h"
#include "core/strokes/woods.h"

namespace craton {
namespace {

void plantForest(const Trace& trace, const Field<float>& height_m, Cover& cover) {
    const Outline outline(trace);
    const Noise glades = trace.noise("glades", squeezed(trace.stroke().radius_km, 260), 0, 0.75);
    trace.sweep([&](const Site& site) {
        Biome& biome = cover.biome[site.cell];
        // No tree grows on ice, or above the tree line.
        if (height_m[site.cell] <= 0 || biome == Biome::Glacier || biome == Biome::Alpine ||
            isForest(biome)) {
            return;
        }
        // It frays into copses at its edge, and is all copses where the stroke is weak.
        const double inside = outline.insideKm(site) / site.radius_km;
        const double density = site.strength * smoothstep(-0.4, 0.4, inside);
        if (density > 0.5 + squeezed(0.55 * glades(site.own), 0.5)) {
            biome = forestFor(cover, site.cell);
        }
    });
}

} // namespace

Brush forestBrush() {
    return {.name = "forest",
            .title = translatable("Core", "Forest"),
            .tip =
                translatable("Core", "Plant the forest that suits the warmth, whatever the rain."),
            .strength_tip = translatable("Core", "How dense it is: unbroken at 100%"),
            .colour = 0x2e7d46,
            .radius_km = 250,
            .reach_radii = 2.2,
            .reach_km = 0,
            .cover = plantForest};
}

} // namespace craton
