#pragma once

#include "core/climate/climate.h"

namespace craton::wayfinding {

/// What a ship makes good through the water in a steady wind, tacking where it must.
/// `off_wind_deg` is 0 for a course straight into the wind.
double steadyKmPerDay(double best_km_per_day, double closest_deg, double wind_m_s,
                      double off_wind_deg);

/// From a head wind to a following one, in equal steps of the cosine.
using Polar = Eigen::Array<float, 17, 1>;

/// One month's sailing at one place.
struct Seaway {
    Vec3f wind_m_s = Vec3f::Zero();
    Vec3f downwind = Vec3f::Zero();
    Vec3f current_km_day = Vec3f::Zero();
    Polar km_per_day = Polar::Zero();

    /// Over the ground, along a unit tangent.
    double kmPerDay(const Vec3f& course) const;
};

/// A square-rigger. The climate gives only a month's mean wind, so its speed is averaged over the
/// days' winds, which scatter about that mean: little in the trades and the calms, and widely in
/// the storm tracks.
class Ship {
public:
    Ship(double best_km_per_day, double closest_deg);

    /// `month` counts from 0.
    Seaway seawayAt(const Climate& climate, const Vec3& point, int month) const;
    double fastestKmPerDay() const { return fastest_km_per_day_; }

private:
    /// By the scatter and then by the mean wind.
    std::array<std::array<Polar, 11>, 3> polars_;
    double fastest_km_per_day_ = 0;
};

} // namespace craton::wayfinding
