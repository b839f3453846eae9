#pragma once

#include "core/sphere/geometry.h"

#include <QPointF>
#include <QSize>

#include <memory>
#include <optional>

namespace craton {

/// Lays the globe, or a part of it, on a picture. Pixel (i, j) has its centre at (i + 0.5, j +
/// 0.5). Any number of threads may use one projection.
class Projection {
public:
    virtual ~Projection() = default;

    virtual QSize size() const = 0;
    /// The point that a position shows, or nothing off the map.
    virtual std::optional<Vec3> pointAt(QPointF position) const = 0;
    /// Where a point falls, which may be outside the picture, or nothing if it is out of sight.
    virtual std::optional<QPointF> positionOf(const Vec3& point) const = 0;
    /// The ground's angle under one pixel near the picture's centre.
    virtual double radiansPerPixel() const = 0;
};

/// A box in degrees. It crosses the date line when `west_deg` is greater than `east_deg`.
struct Region {
    double south_deg = -90;
    double west_deg = -180;
    double north_deg = 90;
    double east_deg = 180;
};

/// North up, with the region filling the picture.
std::shared_ptr<const Projection> equirectangular(const Region& region, QSize size);

/// A square of one face of the cube, for the globe's textures. `u` runs right and `v` runs down.
/// The ranges may reach a little past 0 and 1.
std::shared_ptr<const Projection> cubeFace(int face, QPointF first_uv, double span_uv, int pixels);

/// One hemisphere seen from afar, with north up.
std::shared_ptr<const Projection> orthographic(LatLon centre, int pixels);

} // namespace craton
