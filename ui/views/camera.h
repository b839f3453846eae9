#pragma once

#include "core/sphere/field.h"

#include <QObject>

namespace craton {

/// Where the author looks, with north up. It means the same on the globe and the flat map.
struct Viewpoint {
    LatLon centre{15, 0};
    /// At 1 the whole world fits the view.
    double zoom = 1;

    /// With its latitude, longitude and zoom brought into range.
    Viewpoint bounded() const;

    bool operator==(const Viewpoint&) const = default;
};

/// The viewpoint that has most land near its middle, among a few hundred.
Viewpoint facingTheLand(const Field<float>& height_m);

/// The viewpoint that every view shares.
class Camera : public QObject {
    Q_OBJECT

public:
    const Viewpoint& viewpoint() const { return viewpoint_; }

    void moveTo(const Viewpoint& viewpoint);
    void zoomBy(double factor) { moveTo({viewpoint_.centre, viewpoint_.zoom * factor}); }

Q_SIGNALS:
    void moved();

private:
    Viewpoint viewpoint_;
};

} // namespace craton
