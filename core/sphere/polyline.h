#pragma once

#include "core/sphere/geometry.h"

#include <span>
#include <vector>

namespace craton {

/// Points joined by great circles.
using Polyline = std::vector<Vec3>;

/// The distance from the first point to each point, in radians.
std::vector<double> distancesAlong(std::span<const Vec3> line);
double lengthOf(std::span<const Vec3> line);

/// The same line with equal steps of about `step_rad`. The ends stay.
Polyline respaced(std::span<const Vec3> line, double step_rad);

/// A Gaussian blur of an evenly spaced line over `sigma_steps` of its points. The ends of an open
/// line stay. A closed line repeats its first point at the end.
Polyline smoothed(Polyline line, double sigma_steps, bool closed = false);

/// The unit tangent that points to the left of the line at one of its points.
Vec3 leftOf(std::span<const Vec3> line, int index);

} // namespace craton
