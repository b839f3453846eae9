#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>

namespace craton::portable {

/// `exp` to within a part in a hundred million, which is finer than a float, at a third of the
/// cost. For loops over cells. The argument is held between -700 and 700.
inline double quickExp(double x) {
    x = std::clamp(x, -700.0, 700.0);
    // Adding this leaves the nearest whole number in the low bits.
    constexpr double kRounder = 0x1.8p52;
    const double shifted = x * std::numbers::log2e + kRounder;
    const double r = x - (shifted - kRounder) * std::numbers::ln2;
    const double r2 = r * r;
    const double series =
        (1 + r) + r2 * (1.0 / 2 + r * (1.0 / 6)) +
        r2 * r2 * ((1.0 / 24 + r * (1.0 / 120)) + r2 * (1.0 / 720 + r * (1.0 / 5040)));
    return series * std::bit_cast<double>((std::bit_cast<std::uint64_t>(shifted) + 1023) << 52);
}

} // namespace craton::portable
