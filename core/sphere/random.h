#pragma once

#include "core/sphere/geometry.h"

#include <cstdint>
#include <string_view>

namespace craton {

/// Keyed randomness. A value depends only on the seed and the names and numbers that led to it,
/// never on what was drawn before: `Key(seed)("hot spot")(3).uniform()`.
class Key {
public:
    constexpr explicit Key(std::uint64_t seed) : bits_(scramble(seed)) {}

    constexpr Key operator()(std::int64_t number) const {
        return Key(bits_ + scramble(~static_cast<std::uint64_t>(number)));
    }
    constexpr Key operator()(std::string_view purpose) const {
        Key key = (*this)(static_cast<std::int64_t>(purpose.size()));
        for (const char letter : purpose) {
            key = key(static_cast<unsigned char>(letter));
        }
        return key;
    }

    constexpr std::uint64_t bits() const { return bits_; }
    /// In [0, 1).
    constexpr double uniform() const { return static_cast<double>(bits_ >> 11) * 0x1p-53; }
    constexpr double uniform(double low, double high) const { return mix(low, high, uniform()); }
    /// In [0, count).
    constexpr int index(int count) const { return static_cast<int>(uniform() * count); }
    /// Mean 0 and standard deviation 1.
    double normal() const;
    /// Uniform on the sphere.
    Vec3 point() const;
    /// A unit tangent at a point.
    Vec3 direction(const Vec3& at) const { return directionAt(at, uniform(0, 360)); }

private:
    /// The output function of SplitMix64 (Steele, Lea and Flood 2014).
    static constexpr std::uint64_t scramble(std::uint64_t x) {
        x += 0x9e3779b97f4a7c15U;
        x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
        x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
        return x ^ (x >> 31);
    }

    std::uint64_t bits_;
};

} // namespace craton
