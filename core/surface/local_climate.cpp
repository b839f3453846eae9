#include "core/surface/local_climate.h"

#include "core/climate/water_budget.h"
#include "core/surface/rain_shadow.h"

namespace craton {
namespace {

/// Rain grows by this share for each kilometre above the ground around.
constexpr float kRainPerKm = 0.12F;
/// And by this share for each m/s at which a slope lifts the wind, up to `kMostExposure`.
constexpr float kRainPerClimb = 9.0F;
constexpr float kMostExposure = 0.7F;

/// Clouds take tens of kilometres to form and fall, so rain feels no slope shorter than this grid.
int slopeSide(const Field<float>& height_m) {
    return std::min(height_m.grid().side(), 192);
}

enum Channel : std::uint8_t { SeaLevelC, RainRoot, SeaC, WindX, WindY, WindZ, Channels };

/// Temperature and rain are reduced to sea level, where they vary smoothly.
Year yearAt(const Climate& climate, int channel, const Tap& tap) {
    const Grid& grid = climate.height_m.grid();
    const bool inside =
        std::min(tap.column, tap.row) >= 0 && std::max(tap.column, tap.row) < grid.side();
    const Stencil stencil = inside ? Stencil{{grid.cell(tap.face, tap.column, tap.row)}, {1}}
                                   : grid.stencil(locate(pointAt(tap.place(grid.side()))));
    const auto gather = [](const auto& value) {
        Year year;
        for (int month = 0; month < kMonths; ++month) {
            year.set(month, value(month));
        }
        return year;
    };
    const auto months = [&](const Monthly<Field<float>>& fields) {
        return gather([&](int month) { return fields[month].at(stencil); });
    };
    switch (channel) {
    case SeaLevelC:
        return months(climate.temperature_c) + kLapseCPerM * climate.height_m.at(stencil);
    case RainRoot:
        return root(months(climate.rain_mm) /
                    growth(climate.height_m.at(stencil) * (kRainPerKm / 1000)));
    case SeaC:
        return months(climate.sea_c);
    default:
        return gather(
            [&](int month) { return climate.wind_m_s[month].at(stencil)[channel - WindX]; });
    }
}

/// The uphill slope of the land that stands out from the climate's coarse ground.
Vec3f slopeAt(const Planet& planet, const Climate& climate, const Field<float>& height_m,
              const Tap& tap) {
    // Two hexagons, turned 30° from each other.
    static const auto kOffsets = [] {
        std::array<Eigen::Vector2d, 12> offsets;
        for (int k = 0; k < 12; ++k) {
            offsets[k] = Eigen::Vector2d(portable::cos(k * kPi / 6), portable::sin(k * kPi / 6)) *
                         (k % 2 == 0 ? 0.7 : 1.3);
        }
        return offsets;
    }();
    const int side = slopeSide(height_m);
    const Vec3 centre = pointAt(tap.place(side));
    const double step_rad = kPi / 2 / side;
    const Vec3 east = eastAt(centre) * step_rad;
    const Vec3 north = centre.cross(east);
    Vec3 rise = Vec3::Zero();
    double spread = 0;
    for (const Eigen::Vector2d& offset : kOffsets) {
        const Vec3 away = east * offset.x() + north * offset.y();
        const FacePoint place = locate(centre + away);
        rise += away * (std::max(0.0F, height_m.at(place)) - climate.height_m.at(place));
        spread += away.squaredNorm() / 2;
    }
    return (rise / (spread * planet.radius_km * 1000)).cast<float>();
}

/// As a root, so that a cubic through it cannot dip below zero.
Year shadowRootAt(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                  const Tap& tap) {
    return root(
        positive(rainShadowAt(planet, climate, height_m, pointAt(tap.place(slopeSide(height_m))))));
}

template <typename Years>
Downscaled correct(const Years& year, const Vec3f& slope, const Year& shadow_root, float height_m) {
    const float ground_m = std::max(height_m, 0.0F);
    const Year coarse_mm = square(year(RainRoot));
    Year rain_mm = coarse_mm * square(shadow_root);
    Downscaled local;
    if (slope.squaredNorm() > 0) {
        const Year climb_m_s =
            year(WindX) * slope.x() + year(WindY) * slope.y() + year(WindZ) * slope.z();
        rain_mm = rain_mm * (1.0F + limited(climb_m_s * kRainPerClimb, kMostExposure));
    }
    local.exposure = (rain_mm.mean() + 1e-6F) / (coarse_mm.mean() + 1e-6F);
    if (height_m > 0) {
        rain_mm = rain_mm * growth(ground_m * (kRainPerKm / 1000));
    } else {
        local.sea_c = year(SeaC).months();
    }
    local.year = {(year(SeaLevelC) - kLapseCPerM * ground_m).months(), rain_mm.months()};
    return local;
}

} // namespace

Downscaled downscale(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                     const Vec3& point) {
    const FacePoint place = locate(point);
    const CubicStencil coarse(climate.height_m.grid().side(), place);
    const auto year = [&](int channel) {
        return coarse.sum(Year(), [&](const Tap& tap) { return yearAt(climate, channel, tap); });
    };
    const CubicStencil fine(slopeSide(height_m), place);
    const auto slope = fine.sum<Vec3f>(
        Vec3f::Zero(), [&](const Tap& tap) { return slopeAt(planet, climate, height_m, tap); });
    const Year shadow_root = fine.sum(
        Year(), [&](const Tap& tap) { return shadowRootAt(planet, climate, height_m, tap); });
    return correct(year, slope, shadow_root, height_m.at(place));
}

Downscaler::Downscaler(const Planet& planet, const Climate& climate, const Field<float>& height_m)
    : height_m_(height_m), climate_side_(climate.height_m.grid().side()),
      slopes_(slopeSide(height_m),
              [&](const Tap& tap) { return slopeAt(planet, climate, height_m, tap); }),
      shadows_(slopeSide(height_m),
               [&](const Tap& tap) { return shadowRootAt(planet, climate, height_m, tap); }) {
    for (int channel = 0; channel < Channels; ++channel) {
        years_.emplace_back(climate_side_,
                            [&](const Tap& tap) { return yearAt(climate, channel, tap); });
    }
}

Downscaled Downscaler::at(Cell cell) const {
    const FacePoint place = height_m_.grid().place(cell);
    const CubicStencil coarse(climate_side_, place);
    const CubicStencil fine(slopeSide(height_m_), place);
    return correct([&](int channel) { return coarse.sum(Year(), years_[channel]); },
                   fine.sum<Vec3f>(Vec3f::Zero(), slopes_), fine.sum(Year(), shadows_),
                   height_m_[cell]);
}

} // namespace craton
