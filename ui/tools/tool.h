#pragma once

#include "core/atlas/projection.h"

#include <QPainter>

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
};

/// Whether the cursor has moved further than a hand trembles in a click.
inline bool hasLeft(QPointF start, QPointF position) {
    return (position - start).manhattanLength() > 4;
}

/// Turns the left button into edits. A whole drag is one undo step.
class Tool {
public:
    virtual ~Tool() = default;

    virtual Qt::CursorShape hover(const Pointer& pointer) = 0;
    /// Whether the tool takes the drag. If not, it becomes a `click` or moves the camera.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release() = 0;
    virtual void click(const Pointer& /*pointer*/) {}
    /// Takes back the drag under way, and says whether there was one.
    virtual bool cancel() = 0;
    virtual void draw(QPainter& /*painter*/, const Projection& /*view*/) const {}
};

} // namespace craton
