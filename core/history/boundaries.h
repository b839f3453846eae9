#pragma once

#include "core/history/history.h"
#include "core/sphere/random.h"

namespace craton {

/// The distance between a boundary's points.
inline constexpr double kBoundaryStepRad = 0.008;

/// The left plate's velocity past the right one's, in mm a year.
Vec3 relativeVelocity(const Plates& plates, Label left, Label right, const Vec3& point);

/// Sets `closing_mm_per_yr` from the boundary's points.
void measureClosing(const Plates& plates, Boundary& boundary);

/// Traces the plates' borders as smooth curves, and cuts them into stretches of one class by the
/// relative motion across the curve and the crust on either side.
std::vector<Boundary> classifyBoundaries(Key key, const Plates& plates, double duration_myr);

} // namespace craton
