#include "core/surface/rain_shadow.h"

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

/// The ground along the wind through one point.
struct Transect {
    const Field<float>& coarse_m;
    const Field<float>& height_m;
    Vec3 point;
    FacePoint place;
    /// A kilometre downwind, on the unit sphere.
    Vec3 km;

    /// How far the highest crest within `reach_km` stands above `ground_m`. Far ones count less.
    /// A negative reach looks upwind.
    float crestM(float ground_m, float reach_km, int steps) const {
        const FacePoint end = locate(point + km * reach_km);
        float crest_m = 0;
        for (int step = 1; step < steps; ++step) {
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            // Within a face so short a path is all but straight, which is much quicker to follow.
            const FacePoint there =
                end.face == place.face
                    ? FacePoint{place.face, mix(place.u, end.u, share), mix(place.v, end.v, share)}
                    : locate(point + km * (share * reach_km));
            const float above_m = height_m.nearest(there) - ground_m;
            crest_m = std::max(crest_m, above_m * (1 - square(share)));
        }
        return crest_m;
    }

    /// Spares the search over most of the sea.
    bool crossesLand() const {
        return std::ranges::any_of(std::array{-0.15F, 0.1F, 0.35F, 0.6F}, [&](float share) {
            return coarse_m.nearest(Vec3(point - km * (share * kLeeKm))) > 0;
        });
    }
};

/// 0 on level ground, and nearly 1 beside a high crest. Hills do little, as the air rides over
/// them.
float blocked(float crest_m) {
    return square(crest_m) / (square(crest_m) + square(kLeeM));
}

} // namespace

Year rainShadowAt(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                  const Vec3& point) {
    // The wind turns slowly, so one month of each season is traced and the others lie between.
    constexpr int kSeason = 3;
    constexpr int kLeeSteps = 14;
    constexpr int kApproachSteps = 4;
    const FacePoint place = locate(point);
    const Stencil coarse = climate.height_m.grid().stencil(place);
    const float ground_m = std::max(0.0F, height_m.at(place));
    Year factor = 1.0F;
    for (int month = 0; month < kMonths; month += kSeason) {
        const Vec3f wind_m_s = climate.wind_m_s[month].at(coarse);
        const Transect transect{climate.height_m, height_m, point, place,
                                wind_m_s.cast<double>().normalized() / planet.radius_km};
        if (!transect.crossesLand()) {
            continue;
        }
        const float lee = blocked(transect.crestM(ground_m, -kLeeKm, kLeeSteps));
        // The mesh has already rained on the broad rise.
        const float broad_m = climate.height_m.at(Vec3(point + transect.km * (kApproachKm / 2))) -
                              climate.height_m.at(coarse);
        const float approach = blocked(
            transect.crestM(ground_m + std::max(broad_m, 0.0F), kApproachKm, kApproachSteps));
        const float speed4 = square(wind_m_s.squaredNorm());
        const float steady = speed4 / (speed4 + square(square(kSteadyWindMS)));
        const float change = steady * ((1 - lee) * (1 + kApproachGain * approach) - 1);
        for (int away = 1 - kSeason; away < kSeason; ++away) {
            const int other = (month + away + kMonths) % kMonths;
            factor.set(other,
                       factor[other] + change * (1 - static_cast<float>(std::abs(away)) / kSeason));
        }
    }
    return factor;
}

} // namespace craton
