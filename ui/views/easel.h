#pragma once

#include "ui/document/scene.h"
#include "ui/document/worker.h"
#include "ui/views/world_view.h"

#include <QTimer>

namespace craton {

/// Keeps one view supplied with pictures of a scene, drawn off the GUI thread. A new scene gets a
/// coarse backdrop with the part in view first, and a sharp backdrop last. The part in view is
/// drawn again whenever the camera comes to rest.
class Easel : public QObject {
    Q_OBJECT

public:
    Easel();

    /// Call it before anything else.
    void setView(WorldView* view);
    void setScene(Scene scene);
    /// After the camera has moved, or the view has changed its size.
    void reframe();
    /// While it is set, what is out of view waits, and leaves the cores to a draft.
    void setSparing(bool is_sparing);

    /// Whether the view shows the scene as sharply as it can.
    bool isSharp() const { return next() == Pass::None && !worker_.isBusy() && !rest_.isActive(); }
    /// Whether the first pictures of the scene are still to come.
    bool lags() const { return next() == Pass::First; }

Q_SIGNALS:
    /// The first pictures of a scene have reached the view.
    void sceneShown();
    /// With each picture of the part in view. The scale is 0 for a style that is not drawn.
    void marksShown(const std::vector<craton::MapMark>& marks, double rad_per_pt);
    void failed(const QString& cause);

private:
    enum class Pass : std::uint8_t { None, First, InView, Backdrop };
    struct Drawn;

    Pass next() const;
    void carryOn();
    void begin(Pass pass);
    void hang(const Drawn& drawn);
    QSize screenPixels() const;

    WorldView* view_ = nullptr;
    Scene scene_;

    // What the view shows now.
    Scene shown_;
    std::shared_ptr<const MapArtist> artist_;
    std::shared_ptr<const ViewProjection> framed_;
    bool has_backdrop_ = false;
    bool backdrop_is_sharp_ = false;

    /// A scene that could not be drawn is not tried again.
    bool has_failed_ = false;
    bool is_sparing_ = false;
    Pass under_way_ = Pass::None;
    /// Runs until the camera and the scene have been still for a moment.
    QTimer rest_;
    Worker worker_;
};

} // namespace craton
