#include "core/model/turn.h"

#include <cmath>

namespace craton {
namespace {

constexpr const char* kEast = "planet.turn_east_deg";
constexpr const char* kNorth = "planet.turn_north_deg";
constexpr const char* kTwist = "planet.turn_twist_deg";

/// Carries 0° N, 0° E to a place, with north still up.
Rotation carriedTo(LatLon place) {
    return rotationBy(Vec3::UnitZ() * radians(place.lon_deg)) *
           rotationBy(Vec3::UnitY() * -radians(place.lat_deg));
}

/// To about a kilometre, so that a recipe stays easy to read.
double tidy(double angle_deg) {
    return std::round(angle_deg * 100) / 100 + 0.0;
}

} // namespace

Turn::Turn(const Parameters& parameters)
    : to_map_(carriedTo({parameters.number(kNorth), parameters.number(kEast)}) *
              rotationBy(Vec3::UnitX() * radians(parameters.number(kTwist)))) {}

void Turn::storeIn(Parameters& parameters) const {
    const LatLon origin = latLonOnMap(Vec3::UnitX());
    const Vec3 up = carriedTo(origin).conjugate() * toMap(Vec3::UnitZ());
    parameters.set(kEast, tidy(origin.lon_deg));
    parameters.set(kNorth, tidy(origin.lat_deg));
    parameters.set(kTwist, tidy(degrees(portable::atan2(-up.y(), up.z()))));
}

} // namespace craton
