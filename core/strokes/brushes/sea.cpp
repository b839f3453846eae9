#include "core/strokes/outline.h"

namespace craton {
namespace {

constexpr double kOceanM = 4200;
/// Rivers would silt up an enclosed sea that was shallower.
constexpr double kShallowestSeaM = 320;
/// The land comes down to the new coast over at most this far.
constexpr double kHinterlandKm = 300;

class Basin {
public:
    explicit Basin(const Trace& trace)
        : outline_(trace), swell_km_(squeezed(3.2 * trace.stroke().radius_km, 2600)),
          margins_(trace.noise("margins", swell_km_, 0.3 * swell_km_, 0.6)),
          floor_(trace.noise("floor", squeezed(1.5 * trace.stroke().radius_km, 700), 0, 0.6)) {}

    /// What becomes of ground at `before_m`.
    double heightM(const Site& site, double before_m) const {
        // High ground stands out as headlands, and low ground drowns.
        const double inside_km =
            outline_.insideKm(site, -0.3 * squeezed(std::max(0.0, before_m) / 1500 - 0.25, 1));
        const double gentle = smoothstep(-0.5, 0.6, margins_(site.own));
        if (inside_km <= 0) {
            const double rise_km =
                squeezed(40 + 0.7 * site.radius_km, kHinterlandKm) * mix(0.45, 1.0, gentle);
            const double risen = 1 - square(std::max(0.0, 1 + inside_km / rise_km)) * site.fade;
            return before_m > 1 ? mix(1.0, before_m, risen) : before_m;
        }
        const double hills = floor_(site.own);
        const double depth_m =
            kShallowestSeaM + squeezed(5 * site.radius_km * site.strength, kOceanM);
        const double shelf_km = squeezed(site.radius_km * mix(0.08, 0.42, square(gentle)), 220);
        return std::min(before_m,
                        marginM(inside_km * (1 + squeezed(0.1 * hills, 0.4)), shelf_km,
                                squeezed(0.9 * site.radius_km, 520), -depth_m * (1 + 0.1 * hills)));
    }

private:
    Outline outline_;
    double swell_km_;
    Noise margins_;
    Noise floor_;
};

void sinkSea(const Trace& trace, Relief& relief) {
    const Basin basin(trace);
    trace.sweep([&](const Site& site) {
        const float before_m = relief.height_m[site.cell];
        setHeight(relief.height_m[site.cell], basin.heightM(site, before_m));
        if (before_m > 0) {
            relief.uplift_m_per_myr[site.cell] *=
                std::max(0.0F, relief.height_m[site.cell]) / before_m;
        }
    });
}

/// Erosion fills a small enclosed sea with silt, which the author does not want.
void dredgeSea(const Trace& trace, Groundwork& ground) {
    const bool silted = std::ranges::any_of(trace.spine().points, [&](const Vec3& point) {
        const Cell cell = trace.grid().cellAt(point);
        return ground.height_m[cell] > 0 && !ground.buried(cell);
    });
    if (!silted) {
        return;
    }
    const Basin basin(trace);
    trace.sweep([&](const Site& site) {
        float& height_m = ground.height_m[site.cell];
        if (height_m > 0 && !ground.buried(site.cell)) {
            if (const double floor_m = basin.heightM(site, height_m); floor_m < 0) {
                setHeight(height_m, floor_m);
            }
        }
    });
}

} // namespace

Brush seaBrush() {
    return {.name = "sea",
            .title = translatable("Core", "Sea"),
            .tip = translatable("Core", "Drown land to make a bay, a strait or an inland sea."),
            .strength_tip = translatable("Core", "How deep the water is"),
            .colour = 0x2f74b5,
            .radius_km = 250,
            .reach_radii = 1.8,
            .reach_km = 200,
            .relief = sinkSea,
            .ground = dredgeSea};
}

} // namespace craton
