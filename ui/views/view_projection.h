#pragma once

#include "core/atlas/projection.h"
#include "core/detail/patches/globe_eye.h"
#include "ui/views/camera.h"

#include <QRectF>

namespace craton {

/// In units of the view's shorter side. A long lens shows nearly a whole hemisphere.
inline constexpr double kFocalLength = 2.2;
inline constexpr QRectF kUncropped(0, 0, 1, 1);

/// A view as it stands at one moment. Tools pick through it, and the artist draws through it.
class ViewProjection : public Projection {
public:
    ViewProjection(const Viewpoint& viewpoint, QSize size, const QRectF& whole = kUncropped)
        : viewpoint_(viewpoint), size_(size), whole_(whole) {}

    QSize size() const override { return size_; }
    const Viewpoint& viewpoint() const { return viewpoint_; }
    /// Where the whole picture lies when this is one tile of it, in the tile's widths and heights.
    const QRectF& whole() const { return whole_; }
    bool framesLike(const ViewProjection& other) const {
        return viewpoint_ == other.viewpoint_ && size_ == other.size_ && whole_ == other.whole_;
    }

    /// The viewpoint, at this zoom, that puts `point` at `position` as nearly as it can.
    virtual Viewpoint anchoring(const Vec3& point, QPointF position) const = 0;
    /// The viewpoint after the ground is dragged from one position to another.
    virtual Viewpoint dragged(QPointF from, QPointF to) const = 0;

protected:
    /// The same viewpoint over another place on the map.
    Viewpoint over(LatLon centre) const {
        Viewpoint moved = viewpoint_;
        moved.centre = centre;
        return moved;
    }
    LatLon onMap(const Vec3& point) const { return viewpoint_.turn.latLonOnMap(point); }
    QPointF middle() const { return {size_.width() / 2.0, size_.height() / 2.0}; }

private:
    Viewpoint viewpoint_;
    QSize size_;
    QRectF whole_;
};

/// From 0 to 1: how far the globe has the land's own colours instead of the map's.
double landShare(const Viewpoint& viewpoint, Scenery::Look look);
/// From 0 to 1: how far it has the ground's shape. From high up and straight above it is a smooth
/// sphere, so that the map lies on it pixel for pixel.
double reliefShare(const Viewpoint& viewpoint);

/// The globe in perspective. It picks and places points on the ground as it is drawn.
class GlobeProjection : public ViewProjection {
public:
    GlobeProjection(const Viewpoint& viewpoint, QSize size, const GlobeSurface& surface = {},
                    const QRectF& whole = kUncropped);

    std::optional<Vec3> pointAt(QPointF position) const override;
    std::optional<QPointF> positionOf(const Vec3& point) const override;
    double radiansPerPixel() const override { return viewpoint().range() / eye_.frame().focal_px; }
    bool litByCompass() const override { return false; }
    Viewpoint anchoring(const Vec3& point, QPointF position) const override;
    Viewpoint dragged(QPointF from, QPointF to) const override;

    const GlobeEye& eye() const { return eye_; }

private:
    Vec3 rayAt(QPointF position) const;
    Viewpoint anchoringFromAbove(const Vec3& point, QPointF position) const;
    Viewpoint anchoringByTrial(const Vec3& point, QPointF position) const;

    GlobeEye eye_;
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
