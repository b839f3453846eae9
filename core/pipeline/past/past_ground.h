#pragma once

#include "core/pipeline/past/cargo.h"

namespace craton {

/// The ground of a past date, on the frame's grid.
struct PastGround {
    Field<float> height_m;
    Field<Flag> continental;
    Field<float> thickening_km;
    Field<float> active_thickening_km;
    /// Where each cell's ground lies today.
    Field<FacePoint> today;
};

/// Blocks carry their ground, with each range as high as it then stood. Between them the floor has
/// the depth of its age in `then`, and such of today's features as it already had.
PastGround pastGround(const World& today, const Cargo& cargo, const Moment& moment,
                      const History& then);

/// One of today's fields, moved with the ground.
template <typename T>
Field<T> carried(const Field<T>& field, const PastGround& ground) {
    return tabulate<T>(ground.today.grid(),
                       [&](Cell cell) { return field.nearest(ground.today[cell]); });
}

} // namespace craton
