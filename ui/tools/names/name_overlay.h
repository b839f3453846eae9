#pragma once

#include "ui/document/worker.h"
#include "ui/tools/names/name_picture.h"
#include "ui/tools/workbench.h"

#include <QElapsedTimer>
#include <QTimer>

namespace craton {

/// Keeps a picture of the names in step with the view and the document. While the camera moves,
/// the last picture's names follow the ground, and they are laid out afresh when it rests.
class NameOverlay : public QObject {
    Q_OBJECT

public:
    explicit NameOverlay(Workbench& bench);

    void draw(QPainter& painter, const Projection& view);
    /// A drag moves its sprites, until the next picture replaces them.
    NamePicture& picture() { return picture_; }
    const NamePicture& picture() const { return picture_; }
    bool isBusy() const { return timer_.isActive() || worker_.isBusy(); }

    bool isShown() const { return is_shown_; }
    void setShown(bool shown);
    /// No new picture arrives while it is held.
    void hold();
    void release();

private:
    NameOrder order() const;
    void followDocument();
    void layOutSoon(int delay_ms);
    void layOut();

    Workbench& bench_;
    NamePicture picture_;
    std::shared_ptr<const ViewProjection> view_;
    double pixel_ratio_ = 1;
    /// What the latest picture was ordered from.
    NameOrder ordered_;
    std::weak_ptr<const World> world_;
    /// Rises with each change that makes the picture under way worthless.
    int edition_ = 0;
    bool is_shown_ = true;
    bool is_held_ = false;
    QTimer timer_;
    QElapsedTimer since_layout_;
    Worker worker_;
};

} // namespace craton
