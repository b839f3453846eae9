#pragma once

#include "core/model/parameters.h"
#include "core/sphere/geometry.h"

namespace craton {

/// How the author has turned the world under its poles.
///
/// Every `Vec3`, grid and authored coordinate is fixed to the ground, so a turn rerolls nothing.
/// Only what depends on the spin axis goes through here: the climate, the compass, and the
/// latitudes and longitudes of maps.
class Turn {
public:
    /// No turn.
    Turn() = default;
    /// From the `planet.turn_*` parameters.
    explicit Turn(const Parameters& parameters);
    explicit Turn(const Rotation& ground_to_map) : to_map_(ground_to_map) {}

    /// Writes the parameters that give this turn.
    void storeIn(Parameters& parameters) const;

    bool isNone() const { return to_map_.vec().isZero(0); }
    const Rotation& groundToMap() const { return to_map_; }
    /// These take points and tangents alike. In the map's frame, z is the north pole.
    Vec3 toMap(const Vec3& ground) const { return to_map_ * ground; }
    Vec3 toGround(const Vec3& map) const { return to_map_.conjugate() * map; }

    LatLon latLonOnMap(const Vec3& ground) const { return latLonOf(toMap(ground)); }
    Vec3 groundAt(LatLon on_map) const { return toGround(pointAt(on_map)); }

    bool operator==(const Turn& other) const { return to_map_.coeffs() == other.to_map_.coeffs(); }

private:
    Rotation to_map_ = Rotation::Identity();
};

} // namespace craton
