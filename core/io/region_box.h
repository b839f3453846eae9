#pragma once

#include "core/atlas/projection.h"

namespace craton {

/// A `Region` that has been checked, measured from its centre so that the date line is nothing
/// special.
class RegionBox {
public:
    /// Throws `InputError` when the region is out of range or has no area.
    explicit RegionBox(const Region& region);

    double widthDeg() const { return width_deg_; }
    double heightDeg() const { return region_.north_deg - region_.south_deg; }

    /// From (0, 0) at the north-west corner to (1, 1) at the south-east, and beyond for a place
    /// outside.
    QPointF shareOf(LatLon place) const;
    bool contains(LatLon place) const;
    /// The place itself if it is inside, and otherwise one on the nearest edge.
    LatLon clamped(LatLon place) const;

private:
    Region region_;
    double width_deg_;
};

} // namespace craton
