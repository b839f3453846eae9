#include "core/climate/radiation.h"

namespace craton {

double sunlightWm2(double latitude_rad, double tilt_rad, double season) {
    constexpr double kSolarConstantWm2 = 1361;
    // The northern winter solstice falls ten days before the year begins.
    constexpr double kSolstice = -10 / 365.0;
    const double sun_sine =
        -portable::sin(tilt_rad) * portable::cos(2 * kPi * (season - kSolstice));
    const double overhead = portable::sin(latitude_rad) * sun_sine;
    const double sideways =
        std::max(1e-9, portable::cos(latitude_rad) * std::sqrt(1 - square(sun_sine)));
    const double sunset_rad = portable::acos(-overhead / sideways);
    return std::max(0.0, kSolarConstantWm2 / kPi *
                             (sunset_rad * overhead + sideways * portable::sin(sunset_rad)));
}

} // namespace craton
