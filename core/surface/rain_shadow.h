#pragma once

#include "core/climate/year.h"
#include "core/model/planet.h"
#include "core/surface/tap_grid.h"

namespace craton {

/// A value in months 0, 3, 6 and 9. The wind turns slowly, so the other months lie between.
using Seasons = Eigen::Array4f;

Year monthsOf(const Seasons& seasons);

/// What the ranges along each season's wind do to the rain, as a factor: below 1 behind a crest,
/// and above 1 before one. It sees ranges that are too narrow for the climate's mesh.
class RainShadow {
public:
    /// The ground is sampled with `side` taps along a face.
    RainShadow(const Planet& planet, const Climate& climate, const Field<float>& height_m,
               int side);

    /// The factor's root, so that a cubic through it cannot dip below zero.
    Seasons rootAt(const Tap& tap) const;
    /// The same for every tap that a `CubicStencil` asks for, with each height looked up once.
    TapTable<Seasons> roots() const;

private:
    /// Above the sea: the ground itself, and as the climate's mesh saw it.
    struct Heights {
        float ground_m;
        float broad_m;
    };
    Heights heightsAt(const Tap& tap) const;
    template <typename Lookup>
    Seasons trace(const Tap& tap, const Lookup& heights) const;

    const Climate& climate_;
    const Field<float>& height_m_;
    /// How far upwind the search runs.
    float lee_rad_;
    TapGrid taps_;
};

} // namespace craton
