#pragma once

#include "core/atlas/projection.h"
#include "ui/views/camera.h"

#include <QRectF>

namespace craton {

/// A view as it stands at one moment. Tools pick through it, and the artist draws through it.
class ViewProjection : public Projection {
public:
    ViewProjection(const Viewpoint& viewpoint, QSize size) : viewpoint_(viewpoint), size_(size) {}

    QSize size() const override { return size_; }
    const Viewpoint& viewpoint() const { return viewpoint_; }

    /// The viewpoint, at this zoom, that puts `point` at `position` as nearly as it can.
    virtual Viewpoint anchoring(const Vec3& point, QPointF position) const = 0;
    /// The viewpoint after the ground is dragged from one position to another.
    virtual Viewpoint dragged(QPointF from, QPointF to) const = 0;

protected:
    /// The same viewpoint over another place on the map.
    Viewpoint over(LatLon centre) const { return {centre, viewpoint_.zoom, viewpoint_.turn}; }
    LatLon onMap(const Vec3& point) const { return viewpoint_.turn.latLonOnMap(point); }
    QPointF middle() const { return {size_.width() / 2.0, size_.height() / 2.0}; }

private:
    Viewpoint viewpoint_;
    QSize size_;
};

/// The globe in perspective, from straight above the viewpoint's centre.
class GlobeProjection : public ViewProjection {
public:
    GlobeProjection(const Viewpoint& viewpoint, QSize size);

    std::optional<Vec3> pointAt(QPointF position) const override;
    std::optional<QPointF> positionOf(const Vec3& point) const override;
    double radiansPerPixel() const override { return (distance_ - 1) / focal_px_; }
    bool litByCompass() const override { return false; }
    Viewpoint anchoring(const Vec3& point, QPointF position) const override;
    Viewpoint dragged(QPointF from, QPointF to) const override;

    /// The eye's axes, as rows: right, up, and from the planet's centre to the eye.
    const Eigen::Matrix3d& axes() const { return axes_; }
    /// From the planet's centre, in its radii.
    double distance() const { return distance_; }
    double focalPx() const { return focal_px_; }
    double globeRadiusPx() const { return focal_px_ / std::sqrt(square(distance_) - 1); }

private:
    /// The ground under a position, along the eye's axes.
    std::optional<Vec3> seenAt(QPointF position) const;

    Eigen::Matrix3d axes_;
    double distance_;
    double focal_px_;
};

/// Latitude and longitude as a square grid that wraps from east to west.
class FlatProjection : public ViewProjection {
public:
    FlatProjection(const Viewpoint& viewpoint, QSize size);

    std::optional<Vec3> pointAt(QPointF position) const override;
    std::optional<QPointF> positionOf(const Vec3& point) const override;
    double radiansPerPixel() const override { return radians(deg_per_px_); }
    double repeatPx() const override { return 360 / deg_per_px_; }
    bool litByCompass() const override { return viewpoint().turn.isNone(); }
    Viewpoint anchoring(const Vec3& point, QPointF position) const override;
    Viewpoint dragged(QPointF from, QPointF to) const override;

    /// What the view spans: x is longitude and y is degrees south, neither one wrapped or bounded.
    QRectF spanDeg() const;

private:
    /// The latitude nearest to `lat_deg` at which the view does not slide past a pole.
    double heldInView(double lat_deg) const;

    double deg_per_px_;
    LatLon centre_;
};

} // namespace craton
