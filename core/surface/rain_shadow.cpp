#include "core/surface/rain_shadow.h"

#include "core/surface/cubic_stencil.h"

namespace craton {
namespace {

/// Air that has come down this far from a crest, in a steady wind, gives half the rain.
constexpr float kLeeM = 350.0F;
/// How far behind a crest the air has forgotten it.
constexpr float kLeeKm = 700.0F;
/// Air starts to rise this far before a crest. It drops there, as this share of its usual rain,
/// about what the lee goes without.
constexpr float kApproachKm = 200.0F;
constexpr float kApproachGain = 2.0F;
/// A mean wind of this speed blows from its own side on most days.
constexpr float kSteadyWindMS = 7.0F;

/// On a small planet the search is shortened to this, so that it stays on one face's plane.
constexpr double kLongestLeeRad = 0.3;
constexpr int kSeasonMonths = 3;

/// The taps beyond a face that a search from its last stencil can reach.
int paddingFor(int side, double lee_rad) {
    // Taps are narrowest, by this much, about the cube's edges.
    constexpr double kNarrowest = 1.7;
    const int reach = 1 + static_cast<int>(lee_rad * kNarrowest * side * 2 / kPi);
    return std::min(kStencilPadding + reach, (side - 1) / 2);
}

/// 0 on level ground, and nearly 1 beside a high crest. Hills do little, as the air rides over
/// them.
Seasons blocked(const Seasons& crest_m) {
    return crest_m.square() / (crest_m.square() + square(kLeeM));
}

} // namespace

Year monthsOf(const Seasons& seasons) {
    static const auto kShares = [] {
        std::array<Year, 4> shares;
        for (int month = 0; month < kMonths; ++month) {
            const float onward = static_cast<float>(month % kSeasonMonths) / kSeasonMonths;
            shares[month / kSeasonMonths].set(month, 1 - onward);
            shares[(month / kSeasonMonths + 1) % 4].set(month, onward);
        }
        return shares;
    }();
    return (kShares[0] * seasons[0] + kShares[1] * seasons[1]) +
           (kShares[2] * seasons[2] + kShares[3] * seasons[3]);
}

RainShadow::RainShadow(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                       int side)
    : climate_(climate), height_m_(height_m),
      lee_rad_(static_cast<float>(std::min(kLeeKm / planet.radius_km, kLongestLeeRad))),
      taps_(side, paddingFor(side, lee_rad_)) {}

RainShadow::Heights RainShadow::heightsAt(const Tap& tap) const {
    const FacePoint place = taps_.place(tap);
    return {std::max(0.0F, height_m_.nearest(place)), climate_.height_m.at(place)};
}

// So short a path is all but straight in a face's coordinates, and is followed in those.
template <typename Lookup>
Seasons RainShadow::trace(const Tap& tap, const Lookup& heights) const {
    constexpr std::integral_constant<int, 14> kLeeSteps;
    constexpr std::integral_constant<int, 4> kApproachSteps;
    constexpr float kApproach = kApproachKm / kLeeKm;
    const Stencil coarse = climate_.height_m.grid().stencil(taps_.place(tap));
    const TapAxes axes = taps_.axes(tap);
    const auto reach = static_cast<float>(taps_.padding() - kStencilPadding);
    const Heights here = heights(tap);

    Seasons speed2;
    Seasons lee_m;
    Seasons approach_m;
    for (int season = 0; season < 4; ++season) {
        const Vec3f wind_m_s = climate_.wind_m_s[season * kSeasonMonths].at(coarse);
        speed2[season] = wind_m_s.squaredNorm();
        const float scale = lee_rad_ / std::sqrt(speed2[season] + 1e-12F);
        const auto length = [&](const Vec3f& axis) {
            return std::clamp(axis.dot(wind_m_s) * scale, -reach, reach);
        };
        const float columns = length(axes.across);
        const float rows = length(axes.up);
        // `share` is of the lee's length. The offset makes the cast round to the nearest tap.
        const auto downwind = [&](float share) {
            constexpr int kOffset = 256;
            return heights(
                Tap{tap.face,
                    tap.column - kOffset + static_cast<int>(columns * share + (kOffset + 0.5F)),
                    tap.row - kOffset + static_cast<int>(rows * share + (kOffset + 0.5F))});
        };
        // How far the highest crest stands above `ground_m`. Far ones count less.
        const auto crest_m = [&](float ground_m, float end, auto steps) {
            constexpr int kSteps = decltype(steps)::value;
            float highest_m = 0;
#pragma GCC unroll 16
            for (int step = 1; step < kSteps; ++step) {
                const float share = static_cast<float>(step) / kSteps;
                highest_m = std::max(highest_m, (downwind(share * end).ground_m - ground_m) *
                                                    (1 - square(share)));
            }
            return highest_m;
        };
        lee_m[season] = crest_m(here.ground_m, -1, kLeeSteps);
        // The mesh has already rained on the broad rise.
        const float broad_m = std::max(downwind(kApproach / 2).broad_m - here.broad_m, 0.0F);
        approach_m[season] = crest_m(here.ground_m + broad_m, kApproach, kApproachSteps);
    }
    const Seasons steady = speed2.square() / (speed2.square() + square(square(kSteadyWindMS)));
    const Seasons change = (1 - blocked(lee_m)) * (1 + kApproachGain * blocked(approach_m)) - 1;
    return (1 + steady * change).sqrt();
}

Seasons RainShadow::rootAt(const Tap& tap) const {
    return trace(tap, [&](const Tap& other) { return heightsAt(other); });
}

TapTable<Seasons> RainShadow::roots() const {
    const TapTable<Heights> heights(taps_.side(), taps_.padding(),
                                    [&](const Tap& tap) { return heightsAt(tap); });
    return {taps_.side(), kStencilPadding, [&](const Tap& tap) { return trace(tap, heights); }};
}

} // namespace craton
