#include "ui/views/camera.h"

#include <cmath>

namespace craton {
namespace {

/// The finest grid's cells are then some tens of pixels wide.
constexpr double kClosestZoom = 48;

} // namespace

Viewpoint Viewpoint::bounded() const {
    return {{std::clamp(centre.lat_deg, -90.0, 90.0), std::remainder(centre.lon_deg, 360.0)},
            std::clamp(zoom, 1.0, kClosestZoom),
            turn};
}

Viewpoint facingTheLand(const Field<float>& height_m, const Turn& turn) {
    const Grid samples(40);
    std::vector<Vec3> land;
    for (Cell cell = 0; cell < samples.cellCount(); ++cell) {
        if (height_m.nearest(samples.centre(cell)) > 0) {
            land.push_back(turn.toMap(samples.centre(cell)));
        }
    }
    Viewpoint best;
    double most = 0;
    for (int lat_deg = -30; lat_deg <= 30; lat_deg += 10) {
        for (int lon_deg = -180; lon_deg < 180; lon_deg += 10) {
            const Viewpoint viewpoint{{1.0 * lat_deg, 1.0 * lon_deg}};
            const Vec3 eye = pointAt(viewpoint.centre);
            double seen = 0;
            for (const Vec3& point : land) {
                seen += std::pow(std::max(0.0, point.dot(eye)), 3);
            }
            best = seen > most ? viewpoint : best;
            most = std::max(most, seen);
        }
    }
    return best;
}

void Camera::setTurn(const Turn& turn) {
    if (turn != viewpoint_.turn) {
        viewpoint_.turn = turn;
        Q_EMIT moved();
    }
}

void Camera::moveTo(Viewpoint viewpoint) {
    viewpoint.turn = viewpoint_.turn;
    if (viewpoint.bounded() != viewpoint_) {
        viewpoint_ = viewpoint.bounded();
        Q_EMIT moved();
    }
}

} // namespace craton
