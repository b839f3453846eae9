#include "core/story/travel/ship.h"

namespace craton::wayfinding {
namespace {

/// A ship makes its stated pace in a fresh breeze, and little more in a gale, under short sail.
constexpr double kFreshBreezeMS = 8;
constexpr double kEasingMS = 6;
/// Shares of its best speed, which is with the wind on the quarter.
constexpr double kCloseHauled = 0.55;
constexpr double kRunning = 0.9;
constexpr double kQuarterDeg = 135;

/// The standard deviation of each part of the daily wind, outside the storm tracks and in them.
constexpr double kSteadyScatterMS = 3;
constexpr double kStormyScatterMS = 6;
constexpr float kWindStepMS = 1.5F;
/// The means of seven equally likely slices of a normal distribution.
constexpr std::array kSlices{-1.58, -0.80, -0.37, 0.0, 0.37, 0.80, 1.58};

constexpr float kKmADayPerMS = 86.4F;
/// Against any current a ship can still creep along, by eddies, oars and anchors.
constexpr double kLeastKmPerDay = 4;

double meanKmPerDay(double best_km_per_day, double closest_deg, const Eigen::Vector2d& mean_m_s,
                    double scatter_m_s) {
    double sum = 0;
    for (const double along : kSlices) {
        for (const double across : kSlices) {
            const Eigen::Vector2d wind = mean_m_s + Eigen::Vector2d(along, across) * scatter_m_s;
            sum += steadyKmPerDay(best_km_per_day, closest_deg, wind.norm(),
                                  degrees(std::acos(-wind.x() / (wind.norm() + 1e-9))));
        }
    }
    return sum / static_cast<double>(square(kSlices.size()));
}

/// The entry at or below `place` in a table of `count`, and the share of the next.
std::pair<int, float> between(float place, std::ptrdiff_t count) {
    place = std::clamp(place, 0.0F, static_cast<float>(count - 1));
    const int low = std::min(static_cast<int>(place), static_cast<int>(count) - 2);
    return {low, place - static_cast<float>(low)};
}

} // namespace

double steadyKmPerDay(double best_km_per_day, double closest_deg, double wind_m_s,
                      double off_wind_deg) {
    const double reaching =
        best_km_per_day * std::tanh(wind_m_s / kEasingMS) / std::tanh(kFreshBreezeMS / kEasingMS);
    if (off_wind_deg < closest_deg) {
        return reaching * kCloseHauled * std::cos(radians(closest_deg)) /
               std::cos(radians(off_wind_deg));
    }
    if (off_wind_deg < kQuarterDeg) {
        const double freed = (off_wind_deg - closest_deg) / (kQuarterDeg - closest_deg);
        return reaching * mix(kCloseHauled, 1.0, freed * (2 - freed));
    }
    return reaching * mix(1.0, kRunning, smoothstep(kQuarterDeg, 180, off_wind_deg));
}

double Seaway::kmPerDay(const Vec3f& course) const {
    const auto last = static_cast<float>(km_per_day.size() - 1);
    const auto [low, share] = between((course.dot(downwind) + 1) / 2 * last, km_per_day.size());
    return std::max<double>(mix(km_per_day[low], km_per_day[low + 1], share) +
                                course.dot(current_km_day),
                            kLeastKmPerDay);
}

Ship::Ship(double best_km_per_day, double closest_deg) {
    for (int storms = 0; storms < std::ssize(polars_); ++storms) {
        // Storms add to the variance.
        const double scatter_m_s =
            std::sqrt(mix(square(kSteadyScatterMS), square(kStormyScatterMS), storms / 2.0));
        for (int wind = 0; wind < std::ssize(polars_[storms]); ++wind) {
            Polar& polar = polars_[storms][wind];
            for (int k = 0; k < polar.size(); ++k) {
                const double cosine = 2.0 * k / static_cast<double>(polar.size() - 1) - 1;
                const Eigen::Vector2d downwind(cosine, std::sqrt(1 - square(cosine)));
                polar[k] = static_cast<float>(meanKmPerDay(
                    best_km_per_day, closest_deg, downwind * wind * kWindStepMS, scatter_m_s));
            }
            fastest_km_per_day_ = std::max<double>(fastest_km_per_day_, polar.maxCoeff());
        }
    }
}

Seaway Ship::seawayAt(const Climate& climate, const Vec3& point, int month) const {
    const Stencil stencil = climate.height_m.grid().stencil(locate(point));
    const Field<float>& storminess = climate.rain_record.storms;
    const Vec3f wind_m_s = climate.wind_m_s[month].at(stencil);
    const auto [storms, stormier] =
        between(storminess.empty() ? 0 : 2 * storminess.at(stencil), std::ssize(polars_));
    const auto [wind, windier] = between(wind_m_s.norm() / kWindStepMS, std::ssize(polars_[0]));
    const auto& calmer = polars_[storms];
    const auto& wilder = polars_[storms + 1];
    return {wind_m_s, wind_m_s.normalized(), climate.current_m_s[month].at(stencil) * kKmADayPerMS,
            (calmer[wind] * (1 - windier) + calmer[wind + 1] * windier) * (1 - stormier) +
                (wilder[wind] * (1 - windier) + wilder[wind + 1] * windier) * stormier};
}

} // namespace craton::wayfinding
