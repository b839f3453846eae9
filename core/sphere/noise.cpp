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
inline float cornerShare(std::uint32_t hash, float x, float y, float z) {
    const float inside = 0.5F - x * x - y * y - z * z;
    const float fade = (inside + std::abs(inside)) / 2;
    hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
    hash = (hash ^ (hash >> 12)) * 0x297a2d39U;
    const auto part = [&](int shift) {
        return static_cast<float>(static_cast<int>((hash >> shift) & 255U)) - 127.5F;
    };
    return square(square(fade)) * (part(8) * x + part(16) * y + part(24) * z);
}

/// Keeps lattice coordinates positive, so that a cast rounds them down.
constexpr int kLatticeBias = 1 << 24;

} // namespace

// The loops over lanes have no branches, so that the compiler turns them into vector code.
Noise::Lanes<float> Noise::Batch::at(const Vec3& point) const {
    std::array<Lanes<std::uint32_t>, 3> hash{};
    std::array<Lanes<float>, 3> inside{};
    for (int axis = 0; axis < 3; ++axis) {
        const auto& row = to_lattice[axis];
        for (int lane = 0; lane < kLanes; ++lane) {
            const double position = row[0][lane] * point.x() + row[1][lane] * point.y() +
                                    row[2][lane] * point.z() + row[3][lane];
            const int whole = static_cast<int>(position);
            inside[axis][lane] = static_cast<float>(position - whole);
            hash[axis][lane] = static_cast<std::uint32_t>(whole - kLatticeBias) * kAxisPrimes[axis];
        }
    }
    Lanes<float> value{};
    for (int lane = 0; lane < kLanes; ++lane) {
        const float unskew = (inside[0][lane] + inside[1][lane] + inside[2][lane]) / 6;
        const float x = inside[0][lane] - unskew;
        const float y = inside[1][lane] - unskew;
        const float z = inside[2][lane] - unskew;
        // The simplex's corners step along the axes in the order of the largest offset first.
        const int rank_x = static_cast<int>(x >= y) + static_cast<int>(x >= z);
        const int rank_y = static_cast<int>(y > x) + static_cast<int>(y >= z);
        const int rank_z = 3 - rank_x - rank_y;
        float sum = 0;
#pragma GCC unroll 4
        for (int corner = 0; corner < 4; ++corner) {
            const int di = (rank_x + corner + 1) >> 2;
            const int dj = (rank_y + corner + 1) >> 2;
            const int dk = (rank_z + corner + 1) >> 2;
            const auto stepped = [&](int axis, int step) {
                return hash[axis][lane] + (kAxisPrimes[axis] & static_cast<std::uint32_t>(-step));
            };
            const float back = static_cast<float>(corner) / 6;
            sum += cornerShare(seed[lane] ^ stepped(0, di) ^ stepped(1, dj) ^ stepped(2, dk),
                               x - static_cast<float>(di) + back, y - static_cast<float>(dj) + back,
                               z - static_cast<float>(dk) + back);
        }
        value[lane] = sum * 0.88F;
    }
    return value;
}

float simplexNoise(std::uint32_t seed, const Vec3& position) {
    Noise::Batch batch{.seed = {seed}};
    for (int axis = 0; axis < 3; ++axis) {
        batch.to_lattice[axis][3].fill(position[axis] + position.sum() / 3 + kLatticeBias);
    }
    return batch.at(Vec3::Zero())[0];
}

Noise::Noise(Key key, double longest_rad, double shortest_rad, double gain) {
    // Turns the lattice of simplices into one of cubes.
    const Eigen::Matrix3d skew = Eigen::Matrix3d::Identity() + Eigen::Matrix3d::Constant(1.0 / 3);
    double amplitude = 1;
    double wavelength = longest_rad;
    for (int index = 0; index == 0 || wavelength >= shortest_rad; ++index) {
        const int lane = index % kLanes;
        Batch& batch = lane == 0 ? batches_.emplace_back() : batches_.back();
        const Key octave = key(index);
        const Rotation turn = rotationBy(octave("axis").point() * octave("turn").uniform(1, 3));
        const Eigen::Matrix3d matrix =
            skew * turn.toRotationMatrix() * (kLatticeWavelength / wavelength);
        const Vec3 offset = skew * octave("offset").point() * 17;
        for (int axis = 0; axis < 3; ++axis) {
            for (int column = 0; column < 3; ++column) {
                batch.to_lattice[axis][column][lane] = matrix(axis, column);
            }
            batch.to_lattice[axis][3][lane] = offset[axis] + kLatticeBias;
        }
        batch.amplitude[lane] = amplitude;
        batch.seed[lane] = static_cast<std::uint32_t>(octave.bits());
        amplitude *= gain;
        wavelength /= 2;
    }
}

double Noise::operator()(const Vec3& point) const {
    double sum = 0;
    for (const Batch& batch : batches_) {
        const Lanes<float> value = batch.at(point);
        for (int lane = 0; lane < kLanes; ++lane) {
            sum += batch.amplitude[lane] * value[lane];
        }
    }
    return sum;
}

double Noise::ridged(const Vec3& point) const {
    double sum = 0;
    for (const Batch& batch : batches_) {
        const Lanes<float> value = batch.at(point);
        for (int lane = 0; lane < kLanes; ++lane) {
            sum += batch.amplitude[lane] * 1.7 * (kMeanMagnitude - std::abs(value[lane]));
        }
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
