#pragma once

#include "core/atlas/projection.h"
#include "core/io/sketch/reading.h"

#include <QWidget>

namespace craton {

/// A small globe with the author's land on it. A drag or the arrow keys move the land.
class PlacingGlobe : public QWidget {
    Q_OBJECT

public:
    PlacingGlobe();

    /// Lays `part` of a reading on the globe. The reading may be null, and must last until the next
    /// call.
    void present(const Reading* reading, const QRect& part, const Placement& placement);

Q_SIGNALS:
    void moved(craton::LatLon centre);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// With `pixels` across.
    std::shared_ptr<const Projection> projection(int pixels) const;
    QImage picture(const Projection& projection) const;
    void moveBy(double north_deg, double east_deg);

    const Reading* reading_ = nullptr;
    QRect part_;
    Placement placement_;
    QPointF grip_;
};

} // namespace craton
