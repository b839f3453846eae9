#include "core/atlas/crags.h"

#include "core/sphere/noise.h"

#include <cmath>

namespace craton {
namespace {

constexpr double kLongestCells = 2.6;
constexpr int kMostOctaves = 5;
constexpr double kGain = 0.48;
/// An octave fades in between these lengths.
constexpr double kUnseenPx = 4;
constexpr double kSeenPx = 8;

} // namespace

Crags::Crags(double cell_rad, double pixel_rad) {
    double length_rad = kLongestCells * cell_rad;
    double amplitude = 1;
    for (int octave = 0; octave < kMostOctaves && length_rad > kUnseenPx * pixel_rad; ++octave) {
        const Rotation turn = rotationBy(Key(octave).point() * 2);
        const double seen = smoothstep(kUnseenPx, kSeenPx, length_rad / pixel_rad);
        octaves_.push_back(
            {turn.toRotationMatrix() / length_rad, static_cast<float>(amplitude * seen)});
        length_rad /= 2;
        amplitude *= kGain;
    }
}

float Crags::at(const Vec3& point) const {
    constexpr float kMeanSize = 0.33F;
    float sum = 0;
    for (const Octave& octave : octaves_) {
        sum +=
            octave.amplitude * (kMeanSize - std::abs(simplexNoise(0, octave.to_lattice * point)));
    }
    return 2 * sum;
}

} // namespace craton
