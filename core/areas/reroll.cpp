#include "core/areas/reroll.h"

#include "core/areas/blend.h"
#include "core/areas/enclosure.h"
#include "core/relief/raise_relief.h"
#include "core/sphere/noise.h"

namespace craton {
namespace {

/// As shares of the area's radius: the band in which the new land takes over, and how far and in
/// what waves its broad shapes are bent. The same crust would otherwise give much the same coast.
constexpr double kFadeShare = 0.3;
constexpr double kBendShare = 0.22;
constexpr double kBendLengthShare = 1.1;
/// A range stays on its plate boundary, give or take this much.
constexpr double kMostBendKm = 260;

void rerollOne(Key key, const Enclosure& area, const Relief& fresh, double planet_km,
               Relief& relief) {
    const Grid& grid = relief.height_m.grid();
    const double radius_rad = std::max(1e-4, lengthOf(area.outline()) / (2 * kPi));
    const double fade_rad = std::min(kFadeShare * radius_rad, kWidestMarginRad);
    const double bend_rad = std::min(kBendShare * radius_rad, kMostBendKm / planet_km);
    const double wave_rad = bend_rad * kBendLengthShare / kBendShare;
    const Warp bend(key, bend_rad, wave_rad, wave_rad / 4);
    const Field<float> outside_rad = area.outsideRad(grid, fade_rad);
    forEachCell(grid, [&](Cell cell) {
        if (outside_rad[cell] > 0) {
            return;
        }
        const double share = smoothstep(0, fade_rad, -outside_rad[cell]);
        const Vec3 here = grid.centre(cell);
        const Stencil from = grid.stencil(locate(here + (bend(here) - here) * share));
        relief.height_m[cell] = rounded(
            blendHeights(relief.height_m[cell], fresh.height_m.at(from), share), kHeightQuantum);
        relief.uplift_m_per_myr[cell] = static_cast<float>(
            mix<double>(relief.uplift_m_per_myr[cell], fresh.uplift_m_per_myr.at(from), share));
        relief.hardness[cell] =
            static_cast<float>(mix<double>(relief.hardness[cell], fresh.hardness.at(from), share));
    });
}

} // namespace

void reroll(const Recipe& recipe, const Plates& plates, const History& history, Relief& relief) {
    for (const Area& area : recipe.rerolls) {
        const Key key = Key(recipe.seed)("reroll")(area.id);
        const Relief fresh =
            raiseRelief(key.bits(), recipe.parameters, plates, history, relief.height_m.grid());
        rerollOne(key, Enclosure(area), fresh, plates.radius_km, relief);
    }
}

} // namespace craton
