#pragma once

#include "core/model/turn.h"
#include "core/sphere/field.h"

#include <QObject>

namespace craton {

/// Where the author looks, with north up. It means the same on the globe and the flat map.
struct Viewpoint {
    /// In the latitudes and longitudes of the turned map.
    LatLon centre{15, 0};
    /// At 1 the whole world fits the view.
    double zoom = 1;
    /// How the ground lies under the map. A `Camera` fills it in.
    Turn turn{};

    /// With its latitude, longitude and zoom brought into range.
    Viewpoint bounded() const;

    bool operator==(const Viewpoint&) const = default;
};

/// The viewpoint that has most land near its middle, among a few hundred.
Viewpoint facingTheLand(const Field<float>& height_m, const Turn& turn = {});

/// The viewpoint that every view shares.
class Camera : public QObject {
    Q_OBJECT

public:
    const Viewpoint& viewpoint() const { return viewpoint_; }

    /// The turn stays as it is.
    void moveTo(Viewpoint viewpoint);
    /// The camera stays put on the map, and the land slides under it.
    void setTurn(const Turn& turn);
    void zoomBy(double factor) { moveTo({viewpoint_.centre, viewpoint_.zoom * factor}); }

Q_SIGNALS:
    void moved();

private:
    Viewpoint viewpoint_;
};

} // namespace craton
