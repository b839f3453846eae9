#pragma once

#include "core/story/facts/judge.h"

namespace craton::checking {

/// A stroke that may mend a fact. It has not been tried.
struct Sketch {
    /// Such as "Raise a range across the way".
    QString title;
    Stroke stroke;
};

/// From the slightest to the boldest.
std::vector<Sketch> sketchesFor(const Judge& judge, const Case& broken, const Verdict& verdict);

} // namespace craton::checking
