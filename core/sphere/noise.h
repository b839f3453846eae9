#pragma once

#include "core/sphere/random.h"
#include "core/sphere/simplex.h"

#include <span>
#include <vector>

namespace craton {

/// One octave of the noise below, with features about one unit wide.
float simplexNoise(std::uint32_t seed, const Vec3& position);

/// Keyed fractal noise on the sphere: octaves of gradient noise on a simplex lattice (Perlin 2001),
/// each with a mean of 0 and a standard deviation of 0.4. It is a slice of solid noise, so it has
/// no seams, and each octave is turned its own way, so it has no grain.
class Noise {
public:
    /// Octaves halve from `longest_rad` for as long as they are at least `shortest_rad`; there is
    /// always one. Each has `gain` times the amplitude of the last, and the first has 1. Leaving
    /// out short octaves does not change the long ones, so every grid sees the same pattern.
    Noise(Key key, double longest_rad, double shortest_rad, double gain = 0.5);
    /// One octave.
    Noise(Key key, double wavelength_rad) : Noise(key, wavelength_rad, wavelength_rad) {}

    double operator()(const Vec3& point) const;
    /// Sharp crests between broad hollows. The mean is near 0.
    double ridged(const Vec3& point) const;

    /// The same values for many points, several times as fast.
    std::vector<double> atEach(std::span<const Vec3> points) const;
    std::vector<double> ridgedAtEach(std::span<const Vec3> points) const;

private:
    std::vector<double> sumsAt(std::span<const Vec3> points, bool ridged) const;

    std::vector<simplex::Octaves> octaves_;
};

/// Moves points about by noise, to bend whatever is looked up through it.
class Warp {
public:
    /// The longest octave moves a point by about 0.55 times `reach_rad`.
    Warp(Key key, double reach_rad, double longest_rad, double shortest_rad, double gain = 0.5);

    Vec3 operator()(const Vec3& point) const;
    /// The same for many points, several times as fast.
    std::vector<Vec3> atEach(std::vector<Vec3> points) const;

private:
    Vec3 pushed(const Vec3& point, const Vec3& push) const;

    Noise x_;
    Noise y_;
    Noise z_;
    double reach_rad_;
};

} // namespace craton
