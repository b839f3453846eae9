#pragma once

#include "core/sphere/geometry.h"

#include <QPointF>
#include <QSize>

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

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
    /// The width in pixels after which the map repeats sideways, or 0 if it does not.
    virtual double repeatPx() const { return 0; }
    /// Whether north is roughly up all over it, or it is a texture that has no up. Otherwise hills
    /// are lit from the picture's top left, so that they do not look like hollows.
    virtual bool litByCompass() const { return true; }
    /// Whether the picture will be wrapped round a globe, so that symbols must have their shape on
    /// the ground and not in the picture.
    virtual bool isTexture() const { return false; }
};

/// A box in degrees. It crosses the date line when `west_deg` is greater than `east_deg`.
struct Region {
    double south_deg = -90;
    double west_deg = -180;
    double north_deg = 90;
    double east_deg = 180;

    double widthDeg() const { return east_deg - west_deg + (west_deg > east_deg ? 360 : 0); }
};

/// North up, with the region filling the picture. Longitudes past ±180° wrap round, and latitudes
/// past ±90° are off the map.
std::shared_ptr<const Projection> equirectangular(const Region& region, QSize size);

/// A square of one face of the cube, for the globe's textures. `u` runs right and `v` runs down.
/// The ranges may reach a little past 0 and 1.
std::shared_ptr<const Projection> cubeFace(int face, QPointF first_uv, double span_uv, int pixels);

/// One hemisphere seen from afar, with north up.
std::shared_ptr<const Projection> orthographic(LatLon centre, int pixels);

/// A projection that an export can ask for by name.
struct NamedProjection {
    const char* name;
    const char* title; ///< `translatable`.
    /// PROJ's name for it.
    const char* proj;
    /// How far north and south a map in it reaches.
    double limit_deg = 90;
};

const std::vector<NamedProjection>& projectionTable();

/// A picture `width_px` wide, and as high as the map needs. `centre` is put in the middle, with
/// north up there; a latitude other than 0 gives an oblique map. `region` crops the map to the
/// rectangle that holds it, and picks a fitting centre if none is given. Throws `InputError` for an
/// unknown name, listing those that exist, and for a width, centre or region that makes no sense.
std::shared_ptr<const Projection> makeProjection(std::string_view name, int width_px,
                                                 std::optional<LatLon> centre,
                                                 std::optional<Region> region);

} // namespace craton
