#pragma once

#include "core/pipeline/world.h"

namespace craton::wayfinding {

/// Bit m is for month m, from 0.
using Months = std::uint16_t;
inline constexpr Months kAllYear = (1U << kMonths) - 1;

inline bool isIn(Months months, int month) {
    return (months >> month & 1) != 0;
}

/// What a step costs that is never open. A search takes one only where there is no other way, and
/// so finds what it is that bars the way.
inline constexpr double kNeverDays = 1e6;

/// The days of a journey that sets out on the first of a month.
struct Calendar {
    /// From 0.
    int first_month = 0;
    double month_days = 30;

    int monthOn(double day) const {
        return static_cast<int>((first_month + static_cast<std::int64_t>(day / month_days)) %
                                kMonths);
    }
    /// The first moment from `day` on that is in none of those months.
    double opening(Months closed, double day) const;
};

/// A year's mean temperatures at a point, at that height.
Monthly<float> warmthAt(const World& world, const FacePoint& place, float height_m);

/// The depth of the season's snow in the middle of each month. It gathers and melts by the rule
/// that draws it on the map (`snowOf`), which keeps no depths.
Monthly<float> snowCmAt(const World& world, const FacePoint& place, float height_m,
                        float years_long);

} // namespace craton::wayfinding
