#include "core/detail/landforms/gullies.h"

#include <cmath>

namespace craton {
namespace {

constexpr double kShortestM = 15;
/// Height goes as wavelength to this power: above the reference, and below it in old and in young
/// hills. Creep wipes out the small gullies of the old.
constexpr double kBroadExponent = 0.35;
constexpr double kOldExponent = 1.02;
constexpr double kYoungExponent = 0.92;
/// The slope that the first octave takes the ground to have, as a share of its own.
constexpr double kLeastSteer = 0.7;
constexpr double kMostSteer = 1.1;
constexpr double kBluntSamples = 16;

/// From 0 at 0 to 1 at 1. It starts with a corner, or with a curve as wide as `rounding`.
double onset(double x, double rounding) {
    const double eased = x < rounding ? x * x / (2 * rounding) : x - rounding / 2;
    return 1 - square(1 - std::min(eased, 1.0));
}

} // namespace

Gullies::Gullies(Key key, double longest_m, double radius_m) {
    double first_m = 64 * kReferenceM;
    while (first_m > longest_m && first_m > 4 * kShortestM) {
        first_m /= 2;
    }
    octaves_ = latticesFrom(key, first_m, kShortestM, 2, radius_m);
    for (const Lattice& octave : octaves_) {
        const double length = octave.wavelengthM() / kReferenceM;
        shares_.push_back({portable::pow(length, length > 1 ? kBroadExponent : kOldExponent),
                           portable::pow(length, length > 1 ? kBroadExponent : kYoungExponent)});
    }
}

double Gullies::mostShare() const {
    double sum = 0;
    for (const auto& [old, young] : shares_) {
        sum += std::max(old, young);
    }
    return sum;
}

Carving Gullies::at(const Vec3& point, const Hillside& hillside, double scale_m) const {
    // Slopes are kept for each metre of relief, so that a plain branches as a range does.
    const double first_slope = 2 * kPi * shares_[0][1] / octaves_[0].wavelengthM();
    const double steepness = hillside.slope.norm() / (first_slope * hillside.relief_m + 1e-12);
    Vec3 slope = hillside.slope.normalized() *
                 (first_slope * std::clamp(steepness, kLeastSteer, kMostSteer));
    const double rounding = mix(0.9, 0.04, hillside.youth);
    double freedom = onset(steepness * 8, 0.5);
    double spared = hillside.prominence;

    Carving carving;
    for (std::size_t k = 0; k < octaves_.size(); ++k) {
        const double shown = octaves_[k].shown(scale_m);
        if (shown == 0) {
            break;
        }
        const double share = mix(shares_[k][0], shares_[k][1], hillside.youth);
        const Vec3 across = point.cross(slope).normalized();
        const std::complex<double> wave = octaves_[k].stripes(point, across);
        // The part that is spared sharpens the crests and floors of the longer octaves.
        spared = mix(spared, 0.72 * wave.real(), freedom);
        carving.height_m += shown * share * spared;
        carving.spur = mix(carving.spur, spared, 0.45 * shown);

        // The slope jumps at a crest, where the shorter octaves have no freedom.
        slope -= across * std::copysign(share * 2 * kPi / octaves_[k].wavelengthM(), wave.imag());
        // A crest that is sharper than the samples would be drawn as a saw.
        const double blunting = std::min(kBluntSamples * scale_m / octaves_[k].wavelengthM(), 0.6);
        freedom = (1 - square(1 - freedom)) *
                  onset(std::abs(wave.imag()) * 1.35, std::max(rounding, blunting));
    }
    carving.height_m *= hillside.relief_m;
    return carving;
}

} // namespace craton
