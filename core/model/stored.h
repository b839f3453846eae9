#pragma once

#include <cmath>

// A struct that goes into the world file lists its members once, for writing and for reading:
//
//     static void members(auto& self, auto&& visit) {
//         visit("age_myr", self.age_myr, Quantum{0.125});
//         visit("plates", self.plates);
//     }
//
// A member may be a number, a bool, an enum, a string, a `Vec3`, a `Rotation`, a `Field` of
// numbers, enums or `Vec3f`, another such struct, or a vector or array of any of these. A member
// that a file lacks keeps its default.

namespace craton {

/// The step to which the world file rounds the floats of a member. Without one they stay exact.
struct Quantum {
    double step = 0;
};

/// The stages round heights to this themselves, so a saved world loses none of its ground.
inline constexpr Quantum kHeightQuantum{1.0 / 16};

inline float rounded(double value, Quantum quantum) {
    return static_cast<float>(std::round(value / quantum.step) * quantum.step);
}

} // namespace craton
