#include "core/sphere/geometry.h"

#include <cmath>

namespace craton {

Vec3 pointAt(LatLon place) {
    const double lat = radians(place.lat_deg);
    const double lon = radians(place.lon_deg);
    const double ring = portable::cos(lat);
    return {ring * portable::cos(lon), ring * portable::sin(lon), portable::sin(lat)};
}

LatLon latLonOf(const Vec3& point) {
    return {degrees(portable::atan2(point.z(), point.head<2>().norm())),
            degrees(portable::atan2(point.y(), point.x()))};
}

double angleBetween(const Vec3& a, const Vec3& b) {
    return portable::atan2(a.cross(b).norm(), a.dot(b));
}

Vec3 eastAt(const Vec3& point) {
    const double ring = point.head<2>().norm();
    return ring < 1e-12 ? Vec3::UnitY() : Vec3(-point.y() / ring, point.x() / ring, 0);
}

Vec3 northAt(const Vec3& point) {
    return point.cross(eastAt(point));
}

Vec3 directionAt(const Vec3& point, double heading_deg) {
    const double heading = radians(heading_deg);
    return northAt(point) * portable::cos(heading) + eastAt(point) * portable::sin(heading);
}

double headingOf(const Vec3& point, const Vec3& direction) {
    const double heading_deg =
        degrees(portable::atan2(direction.dot(eastAt(point)), direction.dot(northAt(point))));
    return std::fmod(heading_deg + 360, 360.0);
}

Vec3 travel(const Vec3& point, const Vec3& direction, double angle_rad) {
    return (point * portable::cos(angle_rad) + direction * portable::sin(angle_rad)).normalized();
}

Rotation rotationBy(const Vec3& turn) {
    const double angle = turn.norm();
    if (angle == 0) {
        return Rotation::Identity();
    }
    const Vec3 axis = turn * (portable::sin(angle / 2) / angle);
    return {portable::cos(angle / 2), axis.x(), axis.y(), axis.z()};
}

Vec3 turnOf(const Rotation& rotation) {
    const double sine = rotation.vec().norm();
    if (sine == 0) {
        return Vec3::Zero();
    }
    const double angle = 2 * portable::atan2(sine, std::abs(rotation.w()));
    return rotation.vec() * (std::copysign(angle, rotation.w()) / sine);
}

double capArea(double radius_rad) {
    return 2 * kPi * (1 - portable::cos(std::min(radius_rad, kPi)));
}

double capRadius(double area_sr) {
    return portable::acos(1 - area_sr / (2 * kPi));
}

} // namespace craton
