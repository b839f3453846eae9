#pragma once

#include "core/model/recipe.h"

#include <QString>

namespace craton {

/// A plain control, such as "More land". It is no parameter: it reads its place from the recipe,
/// and turns whatever in the recipe has that effect.
struct Dial {
    /// Its two ends, which also name its undo steps.
    QString less;
    QString more;
    /// What it turns, in the geologist's terms.
    QString tip;
    /// Its values at the left end, in the middle and at the right end. They may descend.
    std::array<double, 3> stops;
    /// Values are multiples of this.
    double grain;
    /// The parameter that it reads, which also names it.
    const char* key;
    std::function<QString(double)> text;
    std::function<double(const Recipe&)> read{};
    std::function<Recipe(Recipe, double)> write{};

    /// Why it would change nothing, or an empty string.
    QString whyNoEffect(const Recipe& recipe) const;
    /// From -1 at the left end to 1 at the right.
    double placeOf(double value) const;
    double valueAt(double place) const;
};

std::vector<Dial> dialTable();

/// A new seed. Continents that the author has only made larger or smaller go with the old one.
Recipe withSeed(Recipe recipe, std::uint64_t seed);

} // namespace craton
