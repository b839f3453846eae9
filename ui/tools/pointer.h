#pragma once

#include "core/atlas/projection.h"

#include <QLineF>

namespace craton {

/// The cursor over the globe or the flat map; a tool cannot tell which.
struct Pointer {
    /// Null when the cursor has left the view.
    std::shared_ptr<const Projection> view;
    QPointF position;
    /// Nothing over the sky.
    std::optional<Vec3> point;
    /// A pen's, from 0 to 1. A mouse presses with 1.
    double pressure = 1;
    Qt::KeyboardModifiers modifiers{};

    /// How far a point on the ground is from the cursor. Infinite if it is out of sight.
    double gapPx(const Vec3& ground) const {
        const auto seen = view ? view->positionOf(ground) : std::nullopt;
        return seen ? QLineF(*seen, position).length() : INFINITY;
    }
};

/// How near the cursor must come to catch a handle or a line.
inline constexpr double kGrabPx = 10;

/// Whether the cursor has moved further than a hand trembles in a click.
inline bool hasLeft(QPointF start, QPointF position) {
    return (position - start).manhattanLength() > 4;
}

} // namespace craton
