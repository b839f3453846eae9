#pragma once

#include "core/sphere/random.h"

#include <complex>

namespace craton {

/// Keyed patterns of one wavelength, on a cubic lattice that the sphere cuts through. So they have
/// no seam, and they hold down to centimetres.
class Lattice {
public:
    Lattice(Key key, double wavelength_m, double radius_m);

    double wavelengthM() const { return wavelength_m_; }
    /// How much of it samples that are `scale_m` apart can show.
    double shown(double scale_m) const { return smoothstep(1.8, 3.6, wavelength_m_ / scale_m); }

    /// Three independent smooth noises, each from -1 to 1 with a deviation of about 0.37.
    Vec3 noise(const Vec3& point) const;
    /// Stripes that follow each other in the direction `across`, and keep their step for about a
    /// wavelength before they fork or end. The real part is 1 on a crest, and the size is at
    /// most 1.
    std::complex<double> stripes(const Vec3& point, const Vec3& across) const;

private:
    std::uint64_t seed_;
    double wavelength_m_;
    double cells_in_radius_;
    Eigen::Matrix3d turn_;
};

/// Lattices from `longest_m` down to `shortest_m`, each `ratio` times finer than the last.
std::vector<Lattice> latticesFrom(Key key, double longest_m, double shortest_m, double ratio,
                                  double radius_m);

} // namespace craton
