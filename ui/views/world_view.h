#pragma once

#include "ui/views/view_projection.h"

#include <QImage>
#include <QWidget>

namespace craton {

struct Scene;

/// Draws markers over the world.
using Overlay = std::function<void(QPainter&, const Projection&)>;

/// The part of the world that was in view at one moment, drawn pixel for pixel.
struct ViewPicture {
    std::shared_ptr<const ViewProjection> projection;
    QImage image;
};

/// The globe or the flat map. It shows pictures that others draw: a backdrop of the whole world,
/// and over it a sharper picture of the part in view. Both follow the camera until they are
/// redrawn.
class WorldView : public QWidget {
public:
    WorldView(const Camera& camera, Overlay overlay)
        : camera_(camera), overlay_(std::move(overlay)) {}

    /// The view as it stands, in the widget's own pixels.
    std::shared_ptr<const ViewProjection> projection() const {
        return projection(camera_.viewpoint(), size());
    }
    virtual std::shared_ptr<const ViewProjection> projection(const Viewpoint& viewpoint,
                                                             QSize size) const = 0;
    /// What the picture of the part in view is to be drawn through.
    virtual std::shared_ptr<const ViewProjection> pictureProjection(QSize pixels) const {
        return projection(camera_.viewpoint(), pixels);
    }

    /// The pieces of a backdrop with `equator_px` round the equator.
    virtual std::vector<std::shared_ptr<const Projection>> backdrop(int equator_px) const = 0;
    /// With no pieces, the view shows an empty world. `turn` is the camera's when they were
    /// ordered.
    void showBackdrop(const std::vector<QImage>& pieces, const Turn& turn = {}) {
        hangBackdrop(pieces, turn);
    }
    virtual void showPicture(const ViewPicture& picture) = 0;
    /// For what the view draws by itself.
    virtual void showScene(const Scene& /*scene*/) {}
    /// While it is set, the view leaves fine work for later.
    virtual void setSparing(bool /*is_sparing*/) {}
    virtual bool isSharp() const { return true; }
    /// After the camera or the markers have changed.
    virtual void redraw() = 0;
    /// The same, but where a frame is costly it may wait a moment for the next `redraw`.
    virtual void redrawSoon() { redraw(); }

    /// The widget or window that receives the mouse.
    virtual QObject* surface() = 0;
    virtual void showCursor(Qt::CursorShape shape) = 0;

protected:
    const Camera& camera() const { return camera_; }
    virtual void hangBackdrop(const std::vector<QImage>& pieces, const Turn& turn) = 0;
    void drawOverlay(QPainter& painter) const { overlay_(painter, *projection()); }

private:
    const Camera& camera_;
    Overlay overlay_;
};

} // namespace craton
