#include "core/atlas/hachures.h"

#include "core/sphere/random.h"

namespace craton {
namespace {

/// From one of the largest gullies to the next.
constexpr double kWidestCells = 1.7;
/// Stripes in one step of the lattice. More would be long and even, like fur.
constexpr float kStripes = 1.15F;
/// An octave fades in between these widths.
constexpr double kUnseenPx = 3;
constexpr double kSeenPx = 6;

using Bits = std::uint32_t __attribute__((vector_size(16)));

/// Within 6% of the sine, for `turns` above -8.
Channels sineOf(Channels turns) {
    const Channels whole =
        __builtin_convertvector(__builtin_convertvector(turns + 8.5F, Integers) - 8, Channels);
    const Channels x = turns - whole;
    return x * (8 - 16 * (x < 0 ? -x : x));
}

float sumOf(Channels four) {
    return (four[0] + four[2]) + (four[1] + four[3]);
}

struct Phasor {
    float cosine;
    float sine;
};

/// Each corner of the simplex round `position` sends out waves along `across`, in a phase of its
/// own. The sum has a length of 1, except where the waves cancel and a stripe forks.
Phasor wavesAt(const Vec3& position, const Vec3f& across) {
    // Far enough from the origin that a cast rounds down.
    constexpr std::int64_t kFar = std::int64_t{1} << 30;
    const Vec3 skewed = position.array() + (position.sum() / 3 + kFar);
    const Eigen::Array<std::int64_t, 3, 1> base = skewed.cast<std::int64_t>();
    const Vec3f within = (skewed.array() - base.cast<double>()).cast<float>();
    const Vec3f offset = within.array() - within.sum() / 6;

    // The corners step along the axes in the order of the largest remainder.
    const int x_over_y = within.x() >= within.y() ? 1 : 0;
    const int x_over_z = within.x() >= within.z() ? 1 : 0;
    const int y_over_z = within.y() >= within.z() ? 1 : 0;
    const std::array<int, 3> rank{x_over_y + x_over_z, 1 - x_over_y + y_over_z,
                                  2 - x_over_z - y_over_z};
    constexpr std::array<std::uint32_t, 3> kPrimes{0x8da6b343, 0xd8163841, 0xcb1ab31f};
    Bits hash{};
    Channels distance2{};
    Channels turns{};
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
        const Integers stepped = Integers{2, 1, 0, -1} < rank[axis];
        const Channels from_corner = offset[axis] + __builtin_convertvector(stepped, Channels) +
                                     Channels{0, 1.0F / 6, 2.0F / 6, 3.0F / 6};
        distance2 += from_corner * from_corner;
        turns += from_corner * (across[axis] * kStripes);
        hash += static_cast<std::uint32_t>(base[axis]) * kPrimes[axis] +
                (__builtin_convertvector(stepped, Bits) & kPrimes[axis]);
    }
    hash = (hash ^ (hash >> 15)) * 0x2c1b3c6d;
    turns +=
        __builtin_convertvector(__builtin_convertvector(hash >> 16, Integers), Channels) / 65536;

    Channels weight = 0.5F - distance2;
    weight = weight > 0 ? weight * weight : 0;
    const Phasor sum{sumOf(weight * sineOf(turns + 0.25F)), sumOf(weight * sineOf(turns))};
    const float scale = 1 / std::sqrt(square(sum.cosine) + square(sum.sine) + 0.0012F);
    return {sum.cosine * scale, sum.sine * scale};
}

} // namespace

Hachures::Hachures(double cell_rad, double pixel_rad, int most_octaves) {
    double width_rad = kWidestCells * cell_rad;
    for (int octave = 0; octave < most_octaves && width_rad > kUnseenPx * pixel_rad; ++octave) {
        const double width_px = width_rad / pixel_rad;
        const double seen = smoothstep(kUnseenPx, kSeenPx, width_px);
        octaves_.push_back({.frequency = 1 / (width_rad * kStripes),
                            .offset = Key(octave).point() * 100,
                            .steepness = static_cast<float>(seen * std::pow(0.8, octave)),
                            .height = static_cast<float>(seen * std::pow(0.5, octave)),
                            .sharpness = static_cast<float>(std::clamp(width_px / 7, 1.0, 4.0))});
        width_rad /= 2;
    }
}

Hachures::Carved Hachures::carve(const Vec3& point, const Lamp& lamp, Rise slope,
                                 float sides) const {
    Carved carved{slope};
    // The same without the sharp crests, which would tear the next octave.
    Rise guide = slope;
    for (const Octave& octave : octaves_) {
        const float steepness = guide.steepness() + 1e-9F;
        const Rise contour = Rise{-guide.aside, guide.along} * (1 / steepness);
        const Phasor wave = wavesAt(point * octave.frequency + octave.offset, lamp.uphill(contour));
        // Summits and valley floors have no way down, and no gullies.
        const float share = saturate(1.6F * steepness / sides);
        const float side = -sides * share * octave.steepness;
        guide = guide + contour * (0.6F * side * wave.sine);
        carved.slope =
            carved.slope + contour * (side * std::clamp(wave.sine * octave.sharpness, -1.0F, 1.0F));
        carved.height += share * octave.height * wave.cosine;
    }
    return carved;
}

} // namespace craton
