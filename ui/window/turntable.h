#pragma once

#include "ui/document/document.h"
#include "ui/views/world_pane.h"

#include <QElapsedTimer>
#include <QTimer>

namespace craton {

/// Turns the globe slowly eastwards, from the opening of the studio until the author touches
/// anything.
class Turntable : public QObject {
    Q_OBJECT

public:
    Turntable(const Document& document, Camera& camera);

    void start(const WorldPane& pane);
    void stop();
    bool isTurning() const { return ticks_.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void advance();

    const Document& document_;
    Camera& camera_;
    const WorldPane* pane_ = nullptr;
    /// A view sharpens a new world only while the camera rests.
    bool awaits_sharpness_ = true;
    QTimer ticks_;
    QElapsedTimer since_tick_;
};

} // namespace craton
