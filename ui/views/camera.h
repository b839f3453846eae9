#pragma once

#include "core/sphere/geometry.h"

#include <QObject>

namespace craton {

/// Where the author looks, with north up. It means the same on the globe and the flat map.
struct Viewpoint {
    LatLon centre{15, 0};
    /// At 1 the whole world fits the view.
    double zoom = 1;

    /// With its latitude, longitude and zoom brought into range.
    Viewpoint bounded() const {
        // At the closest, the finest grid's cells are some tens of pixels wide.
        constexpr double kClosestZoom = 48;
        return {{std::clamp(centre.lat_deg, -90.0, 90.0), std::remainder(centre.lon_deg, 360.0)},
                std::clamp(zoom, 1.0, kClosestZoom)};
    }

    bool operator==(const Viewpoint&) const = default;
};

/// The viewpoint that every view shares.
class Camera : public QObject {
    Q_OBJECT

public:
    const Viewpoint& viewpoint() const { return viewpoint_; }

    void moveTo(const Viewpoint& viewpoint) {
        if (viewpoint.bounded() != viewpoint_) {
            viewpoint_ = viewpoint.bounded();
            Q_EMIT moved();
        }
    }

    void zoomBy(double factor) { moveTo({viewpoint_.centre, viewpoint_.zoom * factor}); }

Q_SIGNALS:
    void moved();

private:
    Viewpoint viewpoint_;
};

} // namespace craton
