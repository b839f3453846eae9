#include "core/climate/year.h"

namespace craton {

Lag::Lag(double delay_years) {
    // The exact periodic answer for an input that runs straight from month to month.
    const double delay = delay_years * kMonths;
    const double kept = portable::exp(-1 / delay);
    const double of_this = 1 - delay * (1 - kept);
    const double of_last = 1 - kept - of_this;
    const double repeats = 1 / (1 - portable::pow(kept, kMonths));
    for (int age = 0; age < kMonths; ++age) {
        const double weight =
            repeats * (of_this * portable::pow(kept, age) +
                       of_last * portable::pow(kept, (age + kMonths - 1) % kMonths));
        for (int month = 0; month < kMonths; ++month) {
            response_[month].set((month + age) % kMonths, static_cast<float>(weight));
        }
    }
}

} // namespace craton
