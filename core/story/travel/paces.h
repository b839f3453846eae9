#pragma once

#include "core/model/facts.h"

namespace craton {

/// The one declaration of a speed, or of a limit, that the author can change.
struct PaceSpec {
    /// Such as "horse.km_per_day".
    std::string key;
    Travel by = Travel::Foot;
    double fallback = 0;
    double low = 0;
    double high = 0;
    /// These four are `translatable`.
    const char* unit = "";
    const char* title = "";
    const char* help = "";
    const char* source = "";
};

const std::vector<PaceSpec>& paceTable();

/// Throws `InputError` for a key that is not in the table, or a value out of its range.
void checkPaces(const Paces& paces);

/// The author's value or else the usual one, of the key that is `name` after the means and a dot.
/// 0 if that means has no such key.
double paceOf(const Paces& paces, Travel by, std::string_view name);

constexpr bool isOverland(Travel by) {
    return by != Travel::River && by != Travel::Sail;
}

} // namespace craton
