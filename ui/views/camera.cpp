#include "ui/views/camera.h"

#include "ui/views/flight.h"

#include <QVariantAnimation>

#include <cmath>

namespace craton {
namespace {

/// In planet radii for each e-folding of zoom: about 10 m for a notch of the wheel on Earth.
constexpr double kStride = 7e-6;

} // namespace

Viewpoint Viewpoint::bounded() const {
    Viewpoint bounded = *this;
    bounded.centre = {std::clamp(centre.lat_deg, -90.0, 90.0),
                      std::remainder(centre.lon_deg, 360.0)};
    bounded.zoom = stands ? kClosestZoom : std::clamp(zoom, 1.0, kClosestZoom);
    bounded.tilt_deg = std::clamp(tilt_deg, 0.0, stands ? 175 : kSteepestTiltDeg);
    bounded.heading_deg = std::remainder(heading_deg, 360.0);
    return bounded;
}

Viewpoint Viewpoint::zoomedBy(double factor) const {
    Viewpoint zoomed = *this;
    if (stands && factor >= 1) {
        zoomed.centre = turn.latLonOnMap(travel(target(), forward(), kStride * std::log(factor)));
    } else {
        zoomed.zoom *= factor;
        zoomed.stands = false;
    }
    return zoomed.bounded();
}

Viewpoint Viewpoint::flattened() const {
    // Some 60 km across on Earth, which the narrowest close-up fills.
    constexpr double kClosestFlatZoom = 600;
    return {centre, std::min(zoom, kClosestFlatZoom), turn};
}

Vec3 Viewpoint::forward() const {
    // East comes from the longitude, so that it has a meaning at a pole too.
    const Vec3 east = turn.groundAt({0, centre.lon_deg + 90});
    const double heading = radians(heading_deg);
    return target().cross(east) * std::cos(heading) + east * std::sin(heading);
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

Camera::Camera() : flight_(new QVariantAnimation(this)) {
    flight_->setStartValue(0.0);
    flight_->setEndValue(1.0);
}

Viewpoint Camera::allowed(Viewpoint viewpoint) const {
    viewpoint.turn = viewpoint_.turn;
    return is_flat_ ? viewpoint.bounded().flattened() : viewpoint.bounded();
}

void Camera::place(const Viewpoint& viewpoint) {
    if (std::exchange(viewpoint_, allowed(viewpoint)) != allowed(viewpoint)) {
        Q_EMIT moved();
    }
}

void Camera::moveTo(const Viewpoint& viewpoint) {
    flight_->stop();
    place(viewpoint);
}

void Camera::flyTo(const Viewpoint& viewpoint) {
    const Flight flight(viewpoint_, allowed(viewpoint));
    flight_->stop();
    flight_->disconnect(this);
    flight_->setDuration(flight.durationMs());
    flight_->start();
    connect(flight_, &QVariantAnimation::valueChanged, this,
            [this, flight](const QVariant& share) { place(flight.at(share.toDouble())); });
}

bool Camera::isFlying() const {
    return flight_->state() == QAbstractAnimation::Running;
}

void Camera::setTurn(const Turn& turn) {
    if (turn != viewpoint_.turn) {
        viewpoint_.turn = turn;
        Q_EMIT moved();
    }
}

void Camera::setScenery(const Scenery& scenery) {
    if (std::exchange(scenery_, scenery) != scenery) {
        Q_EMIT sceneryChanged();
    }
}

void Camera::setFlat(bool is_flat) {
    if (std::exchange(is_flat_, is_flat) != is_flat) {
        moveTo(viewpoint_);
        Q_EMIT sceneryChanged();
    }
}

} // namespace craton
