#pragma once

#include "ui/tools/closeups/frame_markers.h"
#include "ui/tools/tool.h"

namespace craton {

class Toolbox;

/// Frames a close-up, from corner to corner.
class FrameTool : public Tool {
    Q_OBJECT

public:
    FrameTool(Workbench& bench, FrameMarkers& markers);

    Qt::CursorShape hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;
    void draw(QPainter& painter, const Projection& view) const override;

private:
    struct Gesture {
        Vec3 corner;
        QPointF start;
        CloseUp frame;
        /// It began on a frame's outline, and moves or resizes that frame.
        bool adjusts = false;
    };

    FrameMarkers& markers_;
    std::optional<Gesture> gesture_;
};

void addCloseUps(Toolbox& toolbox);

} // namespace craton
