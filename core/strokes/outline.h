#pragma once

#include "core/strokes/trace.h"

namespace craton {

/// The edge of a painted area. It strays from the brush's edge at every scale, in bays and capes,
/// and is smooth along some stretches and ragged along others.
class Outline {
public:
    /// It never strays by more than this share of the radius, so the line itself is always inside.
    static constexpr double kMostStray = 0.75;

    /// `radius_km` is that of the painted area, on which the size of its bays depends.
    Outline(const Trace& trace, double radius_km);
    explicit Outline(const Trace& trace) : Outline(trace, trace.stroke().radius_km) {}

    /// How far inside a site is; negative outside. `nudge` moves the edge out by a share of the
    /// radius.
    double insideKm(const Site& site, double nudge = 0) const;

private:
    double bay_km_;
    double cove_km_;
    Noise bays_;
    Noise coves_;
    Noise raggedness_;
};

/// The sea floor `offshore_km` from a coast: a shelf, and then a slope that comes down to `floor_m`
/// over `slope_km`.
double marginM(double offshore_km, double shelf_km, double slope_km, double floor_m);

/// The height at each point of a spine that a fifth of the land round it is below.
std::vector<float> lowGroundAlong(const Trace& trace, const Field<float>& height_m);

} // namespace craton
