#include "core/strokes/outline.h"

namespace craton {
namespace {

/// A volcano rises this fast from its shore, and stops near the height of Hawaii's.
constexpr double kRiseMPerKm = 24;
constexpr double kHighestM = 3400;
/// From the shore to the deep floor.
constexpr double kFlankKm = 190;

struct Isle {
    Vec3 at;
    /// Of the brush's radius.
    double share = 1;
    float pressure = 1;
    /// From 0 for a young cone to 1 for worn hills.
    double worn = 0;
};

/// A click is one island. A line is a chain of them, large and small, with straits between.
std::vector<Isle> islesOf(const Trace& trace) {
    const Spine& spine = trace.spine();
    const auto last = static_cast<int>(spine.points.size()) - 1;
    if (trace.lengthKm() < 1.5 * trace.stroke().radius_km) {
        return {{spine.points[last / 2], 1, spine.pressures[last / 2],
                 trace.key()("worn").uniform(0, 0.6)}};
    }
    const double radius_km = trace.stroke().radius_km;
    const Spine fine = trace.spine(std::max(radius_km / 8, 2.0));
    const double step_km = trace.lengthKm() / static_cast<double>(fine.points.size() - 1);
    std::vector<Isle> isles;
    double shore_km = 0;
    for (int index = 0;; ++index) {
        const Key key = trace.key()("isle")(index);
        const double share = mix(0.28, 1.0, portable::pow(key("size").uniform(), 1.4));
        const double along_km = index == 0 ? 0 : shore_km + share * radius_km;
        if (along_km > trace.lengthKm() + 0.6 * radius_km) {
            return isles;
        }
        const auto at =
            static_cast<int>(std::lround(std::min(along_km, trace.lengthKm()) / step_km));
        const double aside_km = key("aside").uniform(-0.8, 0.8) * (1 - share) * radius_km;
        isles.push_back({travel(fine.points[at], leftOf(fine.points, at), aside_km * trace.km()),
                         share, fine.pressures[at], key("worn").uniform()});
        const double width_km = radius_km * widthShareAt(fine.pressures[at]);
        shore_km = along_km + std::max(width_km * (share + key("strait").uniform(0.15, 0.9)), 4.0);
    }
}

void raiseIsle(const Trace& trace, const Isle& isle, Relief& relief) {
    const double true_km = trace.stroke().radius_km * widthShareAt(isle.pressure) * isle.share;
    const double radius_km = std::max(true_km, trace.leastRadiusKm());
    const Outline outline(trace, 1.35 * true_km);
    const Noise ridges = trace.noise("ridges", squeezed(1.6 * true_km, 320), 0, 0.65);
    const double summit_m = squeezed(kRiseMPerKm * true_km, kHighestM) * mix(1.0, 0.4, isle.worn);
    const double reach_km = 1.8 * radius_km + kFlankKm;
    trace.sweep({{isle.at}, {isle.pressure}}, reach_km, [&](Site site) {
        site.radius_km = radius_km;
        const double before_m = relief.height_m[site.cell];
        const double inside_km = outline.insideKm(site);
        const double ridge = ridges.ridged(site.own);
        double height_m = 0;
        if (inside_km > 0) {
            const double inward = inside_km / (inside_km + site.distance_km);
            const double cone =
                mix(inward * (0.3 + 0.7 * inward), inward * (1.5 - 0.7 * inward), isle.worn);
            height_m =
                2 + summit_m * site.strength * cone *
                        std::max(0.2, 1 + mix(0.35, 0.8, isle.worn) * ridge * (1.2 - inward));
        } else {
            const double shelf_km = 3 + squeezed(true_km * mix(0.1, 0.45, isle.worn), 50);
            height_m = marginM(-inside_km * (1 - squeezed(0.06 * ridge, 0.4)), shelf_km,
                               kFlankKm * smoothstep(-200, 120, true_km), before_m);
        }
        if (height_m > before_m) {
            setHeight(relief.height_m[site.cell], mix(before_m, height_m, site.fade));
            relief.uplift_m_per_myr[site.cell] +=
                static_cast<float>(0.12 * std::max(0.0, height_m - std::max(0.0, before_m)));
        }
    });
}

void raiseIslands(const Trace& trace, Relief& relief) {
    for (const Isle& isle : islesOf(trace)) {
        raiseIsle(trace, isle, relief);
    }
}

} // namespace

Brush islandBrush() {
    return {.name = "island",
            .title = translatable("Core", "Islands"),
            .tip =
                translatable("Core", "Click for a volcanic island, or drag for a chain of them."),
            .strength_tip = translatable("Core", "How high the islands stand"),
            .colour = 0xd9a441,
            .radius_km = 110,
            .reach_radii = 2.4,
            .reach_km = kFlankKm,
            .relief = raiseIslands,
            .buries = true};
}

} // namespace craton
