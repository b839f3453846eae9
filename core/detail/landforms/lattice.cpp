#include "core/detail/landforms/lattice.h"

#include <array>
#include <cmath>

namespace craton {
namespace {

using Phasor = std::complex<double>;

/// Stripes whose phasors cancel to less than this fade out.
constexpr double kWeakestStripe = 0.5;
constexpr int kPhases = 256;

const std::array<Phasor, kPhases> kCircle = [] {
    std::array<Phasor, kPhases> circle;
    for (int k = 0; k < kPhases; ++k) {
        circle[k] = {portable::cos(2 * kPi * k / kPhases), portable::sin(2 * kPi * k / kPhases)};
    }
    return circle;
}();

/// Without the standard product's care for infinities.
Phasor times(Phasor a, Phasor b) {
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

/// For up to a few turns either way.
Phasor turnedBy(double turns) {
    const double steps = (turns + 16) * kPhases;
    const auto whole = static_cast<int>(steps);
    const double rest = (steps - whole) * (2 * kPi / kPhases);
    return times(kCircle[whole % kPhases], {1 - rest * rest / 2, rest - rest * rest * rest / 6});
}

/// A point's place in its cube.
struct Cube {
    /// For each axis, the hash's term at the lower and the upper side.
    std::array<std::array<std::uint64_t, 2>, 3> terms{};
    Vec3 within;
    /// The weight of the upper side.
    Vec3 upper;

    explicit Cube(const Vec3& position) {
        constexpr std::array<std::uint64_t, 3> kOdd{0x9e3779b97f4a7c15U, 0xc2b2ae3d27d4eb4fU,
                                                    0xd6e8feb86659fd93U};
        for (int axis = 0; axis < 3; ++axis) {
            auto whole = static_cast<std::int64_t>(position[axis]);
            whole -= position[axis] < static_cast<double>(whole) ? 1 : 0;
            const std::uint64_t term = static_cast<std::uint64_t>(whole) * kOdd[axis];
            terms[axis] = {term, term + kOdd[axis]};
            const double share = within[axis] = position[axis] - static_cast<double>(whole);
            upper[axis] = share * share * (3 - 2 * share);
        }
    }

    std::uint64_t hash(std::uint64_t seed, int x, int y, int z) const {
        std::uint64_t bits = seed + terms[0][x] + terms[1][y] + terms[2][z];
        bits = (bits ^ (bits >> 32)) * 0xbf58476d1ce4e5b9U;
        return (bits ^ (bits >> 29)) * 0x94d049bb133111ebU;
    }
};

} // namespace

Lattice::Lattice(Key key, double wavelength_m, double radius_m)
    : seed_(key.bits()), wavelength_m_(wavelength_m), cells_in_radius_(radius_m / wavelength_m),
      turn_(rotationBy(key("axis").point() * key("angle").uniform(1, 3)).toRotationMatrix()) {}

Vec3 Lattice::noise(const Vec3& point) const {
    // A wave is a crest and a trough, so it spans two cubes.
    const Cube cube(turn_ * point * (2 * cells_in_radius_));
    Vec3 sum = Vec3::Zero();
    for (int corner = 0; corner < 8; ++corner) {
        const int x = corner & 1;
        const int y = corner >> 1 & 1;
        const int z = corner >> 2;
        const std::uint64_t bits = cube.hash(seed_, x, y, z);
        const auto part = [&](int shift) { return static_cast<std::int16_t>(bits >> shift); };
        const double weight = (x != 0 ? cube.upper.x() : 1 - cube.upper.x()) *
                              (y != 0 ? cube.upper.y() : 1 - cube.upper.y()) *
                              (z != 0 ? cube.upper.z() : 1 - cube.upper.z());
        sum += Vec3(part(48), part(32), part(16)) * weight;
    }
    return sum / 32768;
}

std::complex<double> Lattice::stripes(const Vec3& point, const Vec3& across) const {
    // Each corner starts a wave at a phase of its own. The way from it splits into the three axes.
    const Cube cube(turn_ * point * cells_in_radius_);
    const Vec3 way = turn_ * across;
    std::array<std::array<Phasor, 2>, 3> sides;
    for (int axis = 0; axis < 3; ++axis) {
        sides[axis] = {1 - cube.upper[axis], turnedBy(-way[axis]) * cube.upper[axis]};
    }
    Phasor sum;
    for (int edge = 0; edge < 4; ++edge) {
        const int y = edge & 1;
        const int z = edge >> 1;
        const Phasor along = kCircle[cube.hash(seed_, 0, y, z) >> 56] * sides[0][0].real() +
                             times(kCircle[cube.hash(seed_, 1, y, z) >> 56], sides[0][1]);
        sum += times(along, times(sides[1][y], sides[2][z]));
    }
    const double size = std::sqrt(square(sum.real()) + square(sum.imag()));
    return times(sum, turnedBy(way.dot(cube.within))) / std::max(size, kWeakestStripe);
}

std::vector<Lattice> latticesFrom(Key key, double longest_m, double shortest_m, double ratio,
                                  double radius_m) {
    std::vector<Lattice> lattices;
    double wavelength_m = longest_m;
    while (wavelength_m >= shortest_m) {
        // Keyed by length, so that a finer world has the same small forms.
        lattices.emplace_back(key(std::llround(wavelength_m * 1000)), wavelength_m, radius_m);
        wavelength_m /= ratio;
    }
    return lattices;
}

} // namespace craton
