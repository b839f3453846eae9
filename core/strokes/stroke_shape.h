#pragma once

#include "core/model/recipe.h"
#include "core/sphere/polyline.h"

// What the author's hands can do to a stroke's line. Each result has its coordinates rounded to
// about 10 m, which keeps a recipe readable.
namespace craton {

Polyline lineOf(const Stroke& stroke);

/// The point of a stroke's line that is nearest to some other point.
struct Touch {
    Vec3 at;
    double distance_rad = 0;
    double along_rad = 0;
    double pressure = 1;
};
Touch touchOf(const Stroke& stroke, const Vec3& point);

/// Without the points that the line, and the edge that its pressure gives it, would pass within
/// `tolerance_rad` of anyway.
Stroke thinned(Stroke stroke, double tolerance_rad, double planet_radius_km);

/// Carried rigidly over the globe, by the shortest turn that takes `from` to `to`.
Stroke moved(Stroke stroke, const Vec3& from, const Vec3& to);

/// With the point nearest to `from` pulled as far as from `from` to `to`. The line follows less and
/// less for `span_rad` on either side.
Stroke bent(Stroke stroke, const Vec3& from, const Vec3& to, double span_rad);

} // namespace craton
