#pragma once

#include "core/pipeline/world.h"

namespace craton {

/// The grid on which past plates and sea-floor ages are worked out, for frames of any size.
inline constexpr int kPastPlatesSize = 256;

/// What has no place in the past, such as a trench's far wall, fades over this time.
inline constexpr double kFleetingMyr = 2;

/// Where everything was at one date. Each matrix carries a point of that date to today.
struct Moment {
    double myr_ago = 0;
    std::vector<Eigen::Matrix3d> block_to_today;
    /// A plate goes with its largest block or, if it has none, turns as it does today.
    std::vector<Eigen::Matrix3d> plate_to_today;
    std::vector<Vec3> plate_spin_rad_per_myr;
};

Moment momentOf(const World& today, double myr_ago);

} // namespace craton
