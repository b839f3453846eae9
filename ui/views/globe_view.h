#pragma once

#include "ui/views/globe_scene.h"
#include "ui/views/world_view.h"

#include <QTimer>

namespace craton {

/// The globe, drawn by Qt3D in a native window.
class GlobeView : public WorldView {
public:
    /// Whether this display has OpenGL 3.3. Without it, make no globe.
    static bool isAvailable();

    GlobeView(const Camera& camera, Overlay overlay);

    using WorldView::projection;
    std::shared_ptr<const ViewProjection> projection(const Viewpoint& viewpoint,
                                                     QSize size) const override;
    std::vector<std::shared_ptr<const Projection>> backdrop(int equator_px) const override;
    void showPicture(const ViewPicture& picture) override;
    void redraw() override { redraw_timer_.start(); }
    QObject* surface() override;
    void showCursor(Qt::CursorShape shape) override;

protected:
    void hangBackdrop(const std::vector<QImage>& pieces, const Turn& turn) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followCamera();

    QWindow* window_;
    std::unique_ptr<GlobeScene> scene_;
    /// Gathers the changes of one turn of the event loop into one frame.
    QTimer redraw_timer_;
};

} // namespace craton
