#pragma once

#include "core/model/recipe.h"
#include "core/sphere/polyline.h"

namespace craton {

/// The inside of an area's outline.
class Enclosure {
public:
    /// Throws `InputError` if the outline has under three points, or does not fit in a hemisphere.
    explicit Enclosure(const Area& area);

    /// An outline that crosses itself holds all that it goes round.
    bool holds(const Vec3& point) const;
    /// The distance outside the outline, up to `reach_rad`. It is negative inside, and never 0.
    Field<float> outsideRad(const Grid& grid, double reach_rad) const;

    const Vec3& centre() const { return centre_; }
    /// Its last point repeats its first.
    const Polyline& outline() const { return outline_; }

private:
    /// The gnomonic projection, in which the outline's great circles are straight.
    Eigen::Vector2d flat(const Vec3& point) const;

    Polyline outline_;
    Vec3 centre_;
    Vec3 east_;
    Vec3 north_;
    double least_dot_ = 1;
    std::vector<Eigen::Vector2d> corners_;
};

/// The most that `Enclosure::outsideRad` can reach.
inline constexpr double kWidestMarginRad = 0.35;

} // namespace craton
