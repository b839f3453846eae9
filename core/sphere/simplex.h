#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The vector kernels of `Noise`. Both give the same bits, at every vector width.
namespace craton::simplex {

/// Keeps lattice coordinates positive, so that a cast rounds them down.
inline constexpr int kLatticeBias = 1 << 24;

inline constexpr int kLanes = 8;
template <typename T>
using Lanes = std::array<T, kLanes>;

/// Octaves side by side.
struct Octaves {
    int count = 0;
    /// The rows of an affine map.
    std::array<std::array<Lanes<double>, 4>, 3> to_lattice{};
    Lanes<double> amplitude{};
    Lanes<std::uint32_t> seed{};
};

/// Each octave at one point, before its amplitude.
Lanes<float> eachOctave(const Octaves& octaves, const double* point);

/// Points side by side, and the sums at them.
struct Batch {
    static constexpr int kCapacity = 64;
    int count = 0;
    std::array<std::array<double, kCapacity>, 3> axes{};
    std::array<double, kCapacity> sums{};
};

/// The mean of |noise| for one octave, and what restores the spread once it is folded.
inline constexpr double kMeanMagnitude = 0.315;
inline constexpr double kRidgeGain = 1.7;

/// Adds the octaves to the batch's sums, in order.
void addOctaves(const Octaves& octaves, bool ridged, Batch& batch);

} // namespace craton::simplex
