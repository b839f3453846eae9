#include "core/sphere/noise.h"

#include <array>
#include <cmath>

namespace craton {
namespace {

constexpr std::array<std::uint32_t, 3> kAxisPrimes{501125321U, 1136930381U, 1720413743U};

/// The noise's strongest wavelength, in lattice units.
constexpr double kLatticeWavelength = 1.45;

/// The mean of |noise| for one octave.
constexpr double kMeanMagnitude = 0.315;

/// One lattice point's share: a random gradient, faded to nothing before the next simplex.
float cornerShare(std::uint32_t hash, float x, float y, float z) {
    const float fade = std::max(0.0F, 0.5F - x * x - y * y - z * z);
    hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
    hash = (hash ^ (hash >> 12)) * 0x297a2d39U;
    const auto part = [&](int shift) {
        return static_cast<float>((hash >> shift) & 255U) - 127.5F;
    };
    return square(square(fade)) * (part(8) * x + part(16) * y + part(24) * z);
}

int roundDown(double x) {
    const int whole = static_cast<int>(x);
    return whole - static_cast<int>(x < whole);
}

} // namespace

float simplexNoise(std::uint32_t seed, const Vec3& position) {
    const double skew = position.sum() / 3;
    const int i = roundDown(position.x() + skew);
    const int j = roundDown(position.y() + skew);
    const int k = roundDown(position.z() + skew);
    const double unskew = (i + j + k) / 6.0;
    const auto x = static_cast<float>(position.x() - i + unskew);
    const auto y = static_cast<float>(position.y() - j + unskew);
    const auto z = static_cast<float>(position.z() - k + unskew);

    // The simplex's corners step along the axes in the order of the largest offset first.
    const int rank_x = static_cast<int>(x >= y) + static_cast<int>(x >= z);
    const int rank_y = static_cast<int>(y > x) + static_cast<int>(y >= z);
    const int rank_z = 3 - rank_x - rank_y;
    float sum = 0;
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; ++corner) {
        const int di = static_cast<int>(rank_x + corner >= 3);
        const int dj = static_cast<int>(rank_y + corner >= 3);
        const int dk = static_cast<int>(rank_z + corner >= 3);
        const std::uint32_t hash = seed ^ (static_cast<std::uint32_t>(i + di) * kAxisPrimes[0]) ^
                                   (static_cast<std::uint32_t>(j + dj) * kAxisPrimes[1]) ^
                                   (static_cast<std::uint32_t>(k + dk) * kAxisPrimes[2]);
        const float back = static_cast<float>(corner) / 6;
        sum += cornerShare(hash, x - static_cast<float>(di) + back,
                           y - static_cast<float>(dj) + back, z - static_cast<float>(dk) + back);
    }
    return sum * 0.88F;
}

Noise::Noise(Key key, double longest_rad, double shortest_rad, double gain) {
    double amplitude = 1;
    double wavelength = longest_rad;
    do {
        const Key octave = key(static_cast<int>(octaves_.size()));
        const Rotation turn = rotationBy(octave("axis").point() * octave("turn").uniform(1, 3));
        octaves_.push_back({turn.toRotationMatrix() * (kLatticeWavelength / wavelength),
                            octave("offset").point() * 17, amplitude,
                            static_cast<std::uint32_t>(octave.bits())});
        amplitude *= gain;
        wavelength /= 2;
    } while (wavelength >= shortest_rad);
}

double Noise::operator()(const Vec3& point) const {
    double sum = 0;
    for (const Octave& octave : octaves_) {
        sum += octave.amplitude * octave.at(point);
    }
    return sum;
}

double Noise::ridged(const Vec3& point) const {
    double sum = 0;
    for (const Octave& octave : octaves_) {
        sum += octave.amplitude * 1.7 * (kMeanMagnitude - std::abs(octave.at(point)));
    }
    return sum;
}

Warp::Warp(Key key, double reach_rad, double longest_rad, double shortest_rad, double gain)
    : x_(key("x"), longest_rad, shortest_rad, gain), y_(key("y"), longest_rad, shortest_rad, gain),
      z_(key("z"), longest_rad, shortest_rad, gain), reach_rad_(reach_rad) {}

Vec3 Warp::operator()(const Vec3& point) const {
    const Vec3 push(x_(point), y_(point), z_(point));
    return (point + tangentPart(point, push) * reach_rad_).normalized();
}

} // namespace craton
