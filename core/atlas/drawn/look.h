#pragma once

#include "core/model/marks.h"

#include <QColor>

namespace craton::drawn {

/// A drawn style with the author's changes and the printer's limits.
struct Look {
    std::array<QColor, kTintNames.size()> colours;
    std::array<double, kWeightNames.size()> weights{};
    /// It has washes of colour on aged paper.
    bool washed = false;
    double thinnest_pt = 0.25;

    const QColor& operator[](MapTint tint) const { return colours[static_cast<int>(tint)]; }
    double operator[](MapWeight weight) const { return weights[static_cast<int>(weight)]; }
    /// From 0 for a fine nib to 1 for the broadest that printers demand, which needs larger marks
    /// and fewer strokes.
    double bluntness() const { return std::clamp((thinnest_pt - 0.3) / 0.45, 0.0, 1.0); }
};

/// `style` is `ink` or `parchment`.
Look lookOf(std::string_view style, const Marks& marks, bool black_only = false,
            double thinnest_pt = 0.25);

QColor blend(const QColor& from, const QColor& to, double share);

} // namespace craton::drawn
