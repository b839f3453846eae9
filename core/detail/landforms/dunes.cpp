#include "core/detail/landforms/dunes.h"

namespace craton {
namespace {

/// Half the height of each size of wave.
constexpr std::array kHeightsM{32.0, 11.0, 2.2, 0.012};
/// How far each one's crests are turned from square to the wind.
constexpr std::array kVeers{0.0, 0.45, -0.3, 0.1};

} // namespace

Dunes::Dunes(Key key, double radius_m)
    : seas_{Lattice(key(0), 420'000, radius_m), Lattice(key(1), 70'000, radius_m)},
      waves_{Lattice(key(2), 2200, radius_m), Lattice(key(3), 420, radius_m),
             Lattice(key(4), 85, radius_m), Lattice(key(5), 0.45, radius_m)} {}

double Dunes::cover(const Vec3& point) const {
    return smoothstep(0.02, 0.2, seas_[0].noise(point).x() + 0.35 * seas_[1].noise(point).x());
}

double Dunes::heightM(const Vec3& point, const Vec3& downwind, double scale_m) const {
    double height_m = 0;
    // Smaller dunes crowd the backs of larger ones, and leave the troughs bare.
    double supply = 1;
    for (std::size_t k = 0; k < waves_.size() && waves_[k].shown(scale_m) > 0; ++k) {
        const Vec3 across = (downwind + point.cross(downwind) * kVeers[k]).normalized();
        const std::complex<double> wave = waves_[k].stripes(point, across);
        // A long rise to a sharp brink, then the short slip face.
        const double turns = portable::atan2(wave.imag(), wave.real()) / (2 * kPi);
        const double fall =
            turns > 0 && turns < 0.25 ? turns / 0.25 : (turns > 0 ? 1 - turns : -turns) / 0.75;
        const double profile = (2 * square(1 - fall) - 2.0 / 3) * std::norm(wave);
        height_m += waves_[k].shown(scale_m) * supply * kHeightsM[k] * profile;
        supply = k + 2 < waves_.size() ? 0.7 + 0.3 * profile : 1;
    }
    return height_m;
}

} // namespace craton
