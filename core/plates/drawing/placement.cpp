#include "core/plates/drawing/placement.h"

namespace craton {

Chart::Chart(const Placement& placement)
    : placement_(placement), centre_(craton::pointAt(placement.centre)),
      right_(directionAt(centre_, placement.turn_deg + 90)),
      up_(directionAt(centre_, placement.turn_deg)) {}

Share Chart::shareOf(const Vec3& point) const {
    Eigen::Vector2d offset_deg;
    if (placement_.kind == Placement::Kind::Box) {
        const LatLon place = latLonOf(point);
        offset_deg = {std::remainder(place.lon_deg - placement_.centre.lon_deg, 360),
                      place.lat_deg - placement_.centre.lat_deg};
    } else {
        const Eigen::Vector2d aside(point.dot(right_), point.dot(up_));
        const Eigen::Vector2d bearing =
            aside.isZero(0) ? Eigen::Vector2d::UnitX() : aside.normalized();
        offset_deg = bearing * degrees(portable::atan2(aside.norm(), point.dot(centre_)));
    }
    return {0.5 + offset_deg.x() / placement_.width_deg,
            0.5 - offset_deg.y() / placement_.height_deg};
}

Vec3 Chart::pointAt(const Share& share) const {
    const double right_deg = (share.x() - 0.5) * placement_.width_deg;
    const double up_deg = (0.5 - share.y()) * placement_.height_deg;
    if (placement_.kind == Placement::Kind::Box) {
        return craton::pointAt(
            LatLon{placement_.centre.lat_deg + up_deg, placement_.centre.lon_deg + right_deg});
    }
    const Vec3 aside = right_ * right_deg + up_ * up_deg;
    return travel(centre_, aside.normalized(), radians(aside.norm()));
}

} // namespace craton
