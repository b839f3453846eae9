#pragma once

#include "core/atlas/pages/framing.h"
#include "core/atlas/pages/ornament.h"

namespace craton {

/// A round distance, and its length across the centre of the map.
struct ScaleBar {
    double distance = 0;
    DistanceUnit unit = DistanceUnit::Kilometres;
    double length_pt = 0;
    /// Whether it would be wrong by more than a few per cent elsewhere on the page, and whether it
    /// would be wrong up and down the page even at the centre.
    bool only_at_centre = false;
    bool only_across = false;
};

/// A league is three miles.
double kilometresIn(DistanceUnit unit);

/// The longest bar up to `longest_pt` that is true from end to end when laid across the centre.
ScaleBar measureScale(const PageMap& map, double radius_km, DistanceUnit unit, double longest_pt);

/// Round the origin. `backed` puts it on a plaque, to be read over a busy map.
Ornament drawScale(const ScaleBar& bar, const Burin& burin, bool backed);

} // namespace craton
