#pragma once

#include "core/sphere/polyline.h"
#include "ui/tools/tool.h"

namespace craton {

/// A tool that draws round an area. A straight drag gives a circle about its start.
class Lasso : public Tool {
    Q_OBJECT

public:
    Lasso(Workbench& bench, ToolSpec spec, QColor colour)
        : Tool(bench, std::move(spec)), colour_(colour) {}

    Qt::CursorShape hover(const Pointer& /*pointer*/) override { return Qt::CrossCursor; }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;
    void draw(QPainter& painter, const Projection& view) const override;

protected:
    /// The outline is one that `Enclosure` accepts.
    virtual void enclose(std::vector<LatLon> outline) = 0;
    virtual void tap(const Vec3& point);

private:
    Polyline outline() const;

    QColor colour_;
    Polyline trail_;
    QPointF last_position_;
};

/// A closed outline, in steps that are short enough to draw straight.
QPainterPath outlinePath(const Projection& view, const std::vector<LatLon>& outline);

} // namespace craton
