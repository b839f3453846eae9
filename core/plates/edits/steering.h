#pragma once

#include "core/plates/edits/seams.h"

namespace craton {

/// The fastest that the solver lets any part of a plate move, unless it was faster already. The
/// Pacific plate reaches about this.
inline constexpr double kEarthLikeMmPerYr = 110;

/// How two plates must move along a stretch of their seam.
struct Demand {
    int seam = 0;
    /// The stretch's points.
    int first = 0;
    int last = 0;
    /// They close at least this fast, or part if it is negative. At 0 they slide.
    double closing_mm_per_yr = 0;
};

/// The plates, with the least change to the motions of the seam's two that comes near the demand.
/// The cost is a sum of squares over points of all their seams: of the change in slip, of any slip
/// that would change a point's class, which counts more beside land, and of speed beyond Earth's.
/// The unknowns are the six numbers of the two Euler vectors, found by reweighted least squares.
std::vector<Plate> steerPlates(const Plates& plates, std::span<const Seam> seams,
                               const Demand& demand);

} // namespace craton
