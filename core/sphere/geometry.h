#pragma once

#include "core/sphere/maths.h"

#include <Eigen/Geometry>

namespace craton {

/// A point is a unit vector: +z is the north pole, +x is 0°E and +y is 90°E.
using Vec3 = Eigen::Vector3d;
using Vec3f = Eigen::Vector3f;
using Rotation = Eigen::Quaterniond;

struct LatLon {
    double lat_deg = 0;
    double lon_deg = 0;

    bool operator==(const LatLon&) const = default;
};

Vec3 pointAt(LatLon place);
LatLon latLonOf(const Vec3& point);

/// The great-circle distance on the unit sphere.
double angleBetween(const Vec3& a, const Vec3& b);

/// Unit tangents. At a pole they follow the meridian of 0°.
Vec3 eastAt(const Vec3& point);
Vec3 northAt(const Vec3& point);

/// The unit tangent with a compass heading: 0° is north and 90° is east.
Vec3 directionAt(const Vec3& point, double heading_deg);
/// The compass heading of a tangent, in [0°, 360°).
double headingOf(const Vec3& point, const Vec3& direction);

/// The part of `vector` that lies in the tangent plane at `point`.
inline Vec3 tangentPart(const Vec3& point, const Vec3& vector) {
    return vector - point * point.dot(vector);
}

/// Where the great circle that leaves `point` along a unit tangent is after `angle_rad`.
Vec3 travel(const Vec3& point, const Vec3& direction, double angle_rad);

/// The right-handed rotation about `turn`, by its length in radians.
Rotation rotationBy(const Vec3& turn);
/// The inverse of `rotationBy`, taking the short way round.
Vec3 turnOf(const Rotation& rotation);

/// The solid angle of a cap, in steradians.
double capArea(double radius_rad);
/// The inverse of `capArea`.
double capRadius(double area_sr);

} // namespace craton
