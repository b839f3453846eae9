#include "ui/views/flight.h"

#include <cmath>

namespace craton {

Flight::Flight(const Viewpoint& from, const Viewpoint& to)
    : from_(from), to_(to), distance_(angleBetween(pointAt(from.centre), pointAt(to.centre))),
      top_(std::max({from.range(), to.range(), std::min(1.5 * distance_, kFarthestRange)})),
      rise_(std::log(top_ / from.range())), crossing_(1e-3 + distance_ / top_),
      descent_(std::log(top_ / to.range())) {}

int Flight::durationMs() const {
    return static_cast<int>(std::min(500 + 250 * length(), 6000.0));
}

Viewpoint Flight::at(double share) const {
    if (share >= 1) {
        return to_;
    }
    const double eased = smoothstep(0, 1, share);
    const double along = eased * length();
    const double on_rise = top_ * std::exp(std::min(along - rise_, 0.0));
    const double on_descent = top_ * std::exp(std::min(rise_ + crossing_ - along, 0.0));
    const double range = std::min(on_rise, on_descent);

    // The ground covered is the integral of the range.
    const double covered = on_rise - from_.range() +
                           top_ * std::clamp(along - rise_, 0.0, crossing_) + top_ - on_descent;
    const double whole = (2 + crossing_) * top_ - from_.range() - to_.range();
    const Vec3 start = pointAt(from_.centre);
    const Vec3 towards = tangentPart(start, pointAt(to_.centre));
    const Vec3 direction = towards.norm() > 1e-12 ? towards.normalized() : northAt(start);

    // It looks straight down while it is far above both ends.
    const auto tilt_near = [&](const Viewpoint& end) {
        return std::min(end.tilt_deg, kSteepestTiltDeg) *
               smoothstep(5, 1, std::log(range / end.range()));
    };
    Viewpoint viewpoint = to_;
    viewpoint.centre = latLonOf(travel(start, direction, distance_ * covered / whole));
    viewpoint.zoom = kFarthestRange / range;
    viewpoint.tilt_deg = mix(tilt_near(from_), tilt_near(to_), eased);
    viewpoint.heading_deg =
        from_.heading_deg + eased * std::remainder(to_.heading_deg - from_.heading_deg, 360.0);
    viewpoint.stands = false;
    return viewpoint;
}

} // namespace craton
