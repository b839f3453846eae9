#include "core/sphere/noise.h"

#include <array>
#include <cmath>

namespace craton {
namespace {

/// The noise's strongest wavelength, in lattice units.
constexpr double kLatticeWavelength = 1.45;

} // namespace

float simplexNoise(std::uint32_t seed, const Vec3& position) {
    simplex::Octaves octaves{.count = 1, .seed = {seed}};
    for (int axis = 0; axis < 3; ++axis) {
        octaves.to_lattice[axis][3][0] =
            position[axis] + position.sum() / 3 + simplex::kLatticeBias;
    }
    return simplex::eachOctave(octaves, position.data())[0];
}

Noise::Noise(Key key, double longest_rad, double shortest_rad, double gain) {
    // Turns the lattice of simplices into one of cubes.
    const Eigen::Matrix3d skew = Eigen::Matrix3d::Identity() + Eigen::Matrix3d::Constant(1.0 / 3);
    double amplitude = 1;
    double wavelength = longest_rad;
    for (int index = 0; index == 0 || wavelength >= shortest_rad; ++index) {
        simplex::Octaves& batch =
            index % simplex::kLanes == 0 ? octaves_.emplace_back() : octaves_.back();
        const int lane = batch.count++;
        const Key octave = key(index);
        const Rotation turn = rotationBy(octave("axis").point() * octave("turn").uniform(1, 3));
        const Eigen::Matrix3d matrix =
            skew * turn.toRotationMatrix() * (kLatticeWavelength / wavelength);
        const Vec3 offset = skew * octave("offset").point() * 17;
        for (int axis = 0; axis < 3; ++axis) {
            for (int column = 0; column < 3; ++column) {
                batch.to_lattice[axis][column][lane] = matrix(axis, column);
            }
            batch.to_lattice[axis][3][lane] = offset[axis] + simplex::kLatticeBias;
        }
        batch.amplitude[lane] = amplitude;
        batch.seed[lane] = static_cast<std::uint32_t>(octave.bits());
        amplitude *= gain;
        wavelength /= 2;
    }
}

double Noise::operator()(const Vec3& point) const {
    double sum = 0;
    for (const simplex::Octaves& octaves : octaves_) {
        const simplex::Lanes<float> value = simplex::eachOctave(octaves, point.data());
        for (int lane = 0; lane < octaves.count; ++lane) {
            sum += octaves.amplitude[lane] * value[lane];
        }
    }
    return sum;
}

double Noise::ridged(const Vec3& point) const {
    double sum = 0;
    for (const simplex::Octaves& octaves : octaves_) {
        const simplex::Lanes<float> value = simplex::eachOctave(octaves, point.data());
        for (int lane = 0; lane < octaves.count; ++lane) {
            sum += octaves.amplitude[lane] * simplex::kRidgeGain *
                   (simplex::kMeanMagnitude - std::abs(value[lane]));
        }
    }
    return sum;
}

std::vector<double> Noise::atEach(std::span<const Vec3> points) const {
    return sumsAt(points, false);
}

std::vector<double> Noise::ridgedAtEach(std::span<const Vec3> points) const {
    return sumsAt(points, true);
}

std::vector<double> Noise::sumsAt(std::span<const Vec3> points, bool ridged) const {
    std::vector<double> sums;
    sums.reserve(points.size());
    simplex::Batch batch;
    for (; !points.empty(); points = points.subspan(batch.count)) {
        batch.count = static_cast<int>(std::min(points.size(), batch.sums.size()));
        for (int k = 0; k < batch.count; ++k) {
            batch.axes[0][k] = points[k].x();
            batch.axes[1][k] = points[k].y();
            batch.axes[2][k] = points[k].z();
        }
        batch.sums.fill(0);
        for (const simplex::Octaves& octaves : octaves_) {
            simplex::addOctaves(octaves, ridged, batch);
        }
        sums.insert(sums.end(), batch.sums.begin(), batch.sums.begin() + batch.count);
    }
    return sums;
}

Warp::Warp(Key key, double reach_rad, double longest_rad, double shortest_rad, double gain)
    : x_(key("x"), longest_rad, shortest_rad, gain), y_(key("y"), longest_rad, shortest_rad, gain),
      z_(key("z"), longest_rad, shortest_rad, gain), reach_rad_(reach_rad) {}

inline Vec3 Warp::pushed(const Vec3& point, const Vec3& push) const {
    const Vec3 moved = point + tangentPart(point, push) * reach_rad_;
    const double length = moved.norm();
    return length > 0 ? Vec3(moved.x() / length, moved.y() / length, moved.z() / length) : moved;
}

Vec3 Warp::operator()(const Vec3& point) const {
    return pushed(point, {x_(point), y_(point), z_(point)});
}

std::vector<Vec3> Warp::atEach(std::vector<Vec3> points) const {
    const std::vector<double> x = x_.atEach(points);
    const std::vector<double> y = y_.atEach(points);
    const std::vector<double> z = z_.atEach(points);
    for (std::size_t k = 0; k < points.size(); ++k) {
        points[k] = pushed(points[k], {x[k], y[k], z[k]});
    }
    return points;
}

} // namespace craton
