#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace craton {

inline constexpr double kPi = std::numbers::pi;

constexpr double radians(double angle_deg) {
    return angle_deg * kPi / 180;
}
constexpr double degrees(double angle_rad) {
    return angle_rad * 180 / kPi;
}

template <typename T>
constexpr T square(T x) {
    return x * x;
}

/// `a` at share 0 and `b` at share 1.
template <typename T, typename Share>
constexpr T mix(const T& a, const T& b, Share share) {
    return a + (b - a) * share;
}

/// Eases from 0 at `from` to 1 at `to`. `from` may be the larger.
constexpr double smoothstep(double from, double to, double x) {
    const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// The larger of two values, with the corner rounded over about `width`.
inline double softMax(double a, double b, double width) {
    return (a + b + std::sqrt(square(a - b) + square(width))) / 2;
}

/// A smooth hump: 1 at x = 0, a half near |x| = 0.45, and exactly 0 from |x| = 1 on.
constexpr double bump(double x) {
    const double t = std::max(0.0, 1 - x * x);
    return t * t * t;
}

/// Transcendentals that give the same bits on every system. The C library's do not, so
/// generation uses these. `std::sqrt` is exact and needs no twin.
namespace portable {
double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x); ///< Clamps its argument to [-1, 1].
double acos(double x); ///< Clamps its argument to [-1, 1].
double atan(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);
double pow(double base, double exponent);
} // namespace portable

} // namespace craton
