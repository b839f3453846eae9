#pragma once

#include "core/model/names.h"
#include "core/sphere/polyline.h"

namespace craton::naming {

/// Whether it is drawn along its points, and named along them.
constexpr bool isWay(PlaceKind kind) {
    return kind == PlaceKind::Road || kind == PlaceKind::Journey;
}

/// A road or a journey as maps draw it, curving through its points.
Polyline curveOf(const Place& way);

} // namespace craton::naming
