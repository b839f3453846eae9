#pragma once

#include "core/atlas/pages/ornament.h"

namespace craton {

inline constexpr int kLongestTitle = 120;

/// The title on a scrolled plaque round the origin. It takes more lines, and then smaller type, to
/// stay within `widest_pt`.
Ornament cartouche(const QString& title, const Burin& burin, double widest_pt);

} // namespace craton
