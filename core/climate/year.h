#pragma once

#include "core/climate/climate.h"

#include <cmath>
#include <functional>

namespace craton {

/// A quantity in each of the twelve months. Arithmetic acts on all months at once, so a whole
/// year is solved for the price of three months. Every operation is exactly rounded.
class Year {
public:
    Year() = default;
    /// The same in every month. Implicit, so that formulas can mix years and numbers.
    Year(float value) { lanes_[0] = lanes_[1] = lanes_[2] = Lanes{value, value, value, value}; }

    float operator[](int month) const { return lanes_[month / 4][month % 4]; }
    void set(int month, float value) { lanes_[month / 4][month % 4] = value; }

    /// The twelve months in order.
    float* data() { return reinterpret_cast<float*>(lanes_); }
    const float* data() const { return reinterpret_cast<const float*>(lanes_); }

    float mean() const {
        const Lanes sum = lanes_[0] + lanes_[1] + lanes_[2];
        return (sum[0] + sum[1] + sum[2] + sum[3]) / kMonths;
    }
    Monthly<float> months() const {
        Monthly<float> values{};
        for (int month = 0; month < kMonths; ++month) {
            values[month] = (*this)[month];
        }
        return values;
    }

    friend Year operator+(const Year& a, const Year& b) { return each(a, b, std::plus()); }
    friend Year operator-(const Year& a, const Year& b) { return each(a, b, std::minus()); }
    friend Year operator*(const Year& a, const Year& b) { return each(a, b, std::multiplies()); }
    friend Year operator/(const Year& a, const Year& b) { return each(a, b, std::divides()); }
    friend Year operator-(const Year& a) { return 0.0F - a; }
    Year& operator+=(const Year& other) { return *this = *this + other; }

    friend Year larger(const Year& a, const Year& b) {
        return each(a, b, [](Lanes x, Lanes y) { return x > y ? x : y; });
    }
    friend Year smaller(const Year& a, const Year& b) {
        return each(a, b, [](Lanes x, Lanes y) { return x < y ? x : y; });
    }
    friend Year root(const Year& a) {
        return each(a, a, [](Lanes x, Lanes) {
            return Lanes{std::sqrt(x[0]), std::sqrt(x[1]), std::sqrt(x[2]), std::sqrt(x[3])};
        });
    }

private:
    using Lanes [[gnu::vector_size(16)]] = float;

    template <typename Operation>
    static Year each(const Year& a, const Year& b, Operation operation) {
        Year result;
        result.lanes_[0] = operation(a.lanes_[0], b.lanes_[0]);
        result.lanes_[1] = operation(a.lanes_[1], b.lanes_[1]);
        result.lanes_[2] = operation(a.lanes_[2], b.lanes_[2]);
        return result;
    }

    Lanes lanes_[3]{};
};

inline Year positive(const Year& x) {
    return larger(x, 0.0F);
}

// So that one formula serves a year and a number.
inline float larger(float a, float b) {
    return std::max(a, b);
}
inline float smaller(float a, float b) {
    return std::min(a, b);
}
inline float positive(float x) {
    return std::max(x, 0.0F);
}

/// `smoothstep` for each month.
inline Year ease(float from, float to, const Year& x) {
    const Year t = smaller(positive((x - from) * (1 / (to - from))), 1.0F);
    return t * t * (3.0F - 2.0F * t);
}

inline double ease(float from, float to, double x) {
    return smoothstep(from, to, x);
}

/// Follows `x` near 0 and levels off at plus or minus `limit`.
inline Year limited(const Year& x, const Year& limit) {
    return x * limit / root(limit * limit + x * x);
}

/// Within 4% of e^x for |x| up to 3, and always positive and rising.
inline Year growth(const Year& x) {
    Year power = positive(1.0F + x * (1.0F / 128));
    for (int doubling = 0; doubling < 7; ++doubling) {
        power = power * power;
    }
    return power;
}

/// The yearly cycle of a store that follows its input with a delay, such as the heat in the ground.
class Lag {
public:
    /// `delay_years` is the store's e-folding time.
    explicit Lag(double delay_years);

    Year operator()(const Year& input) const {
        Year output;
        for (int month = 0; month < kMonths; ++month) {
            output += response_[month] * input[month];
        }
        return output;
    }

private:
    /// To an input of 1 in each month.
    Monthly<Year> response_;
};

} // namespace craton
