#pragma once

#include "core/plates/rift/splits.h"

namespace craton {

/// The `rift` method: one supercontinent splits again and again, and its pieces travel to the
/// continental nuclei. Oceanic plates grow into the rest. Facing coasts were one line, so they fit.
Plates riftPlates(const Recipe& recipe);

struct Rifted {
    /// Block k of its `wandering` is the piece of the k-th continental nucleus.
    Plates plates;
    Breakup breakup;
    /// The crust along the splits.
    Field<Flag> rifted;
};

/// The same, with the splits that led to it.
Rifted riftApart(const Recipe& recipe);

} // namespace craton
