#pragma once

#include "ui/views/world_view.h"

namespace craton {

/// The flat map. It needs no OpenGL.
class FlatView : public WorldView {
public:
    FlatView(const Camera& camera, Overlay overlay);

    using WorldView::projection;
    std::shared_ptr<const ViewProjection> projection(const Viewpoint& viewpoint,
                                                     QSize size) const override;
    std::vector<std::shared_ptr<const Projection>> backdrop(int equator_px) const override;
    void showPicture(const ViewPicture& picture) override;
    void redraw() override { update(); }
    QObject* surface() override { return this; }
    void showCursor(Qt::CursorShape shape) override { setCursor(shape); }

protected:
    void hangBackdrop(const std::vector<QImage>& pieces, const Turn& turn) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws a picture that spans `span_deg` at each turn of the world where it is in view.
    void drawWrapped(QPainter& painter, const QImage& image, const QRectF& span_deg) const;

    ViewPicture backdrop_;
    ViewPicture picture_;
};

} // namespace craton
