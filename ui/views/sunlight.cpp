#include "ui/views/sunlight.h"

#include <cmath>

namespace craton {

Vec3 sunOver(const Planet& planet, const Viewpoint& viewpoint, double hour, int month) {
    // The northern spring begins on about the 80th day.
    constexpr double kEquinoxYears = 80 / kEarthYearDays;
    const double season = month < 0 ? 0 : 2 * kPi * ((month + 0.5) / 12 - kEquinoxYears);
    const double declination = std::asin(std::sin(radians(planet.tilt_deg)) * std::sin(season));
    const double west_deg = (hour - 12) * (planet.retrograde ? -15 : 15);
    return viewpoint.turn.groundAt({degrees(declination), viewpoint.centre.lon_deg - west_deg});
}

Vec3 lampOver(const Viewpoint& viewpoint) {
    const Vec3 left = viewpoint.target().cross(viewpoint.forward());
    return (1.5 * viewpoint.target() + left + 0.5 * viewpoint.forward()).normalized();
}

} // namespace craton
