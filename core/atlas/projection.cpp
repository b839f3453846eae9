#include "core/atlas/projection.h"

#include "core/sphere/grid.h"

#include <cmath>

// The three projections that the window draws through at every frame. They are simple enough to
// need no library.
namespace craton {
namespace {

class Equirectangular final : public Projection {
public:
    Equirectangular(const Region& region, QSize size)
        : size_(size), north_deg_(region.north_deg),
          middle_deg_(region.west_deg + region.widthDeg() / 2),
          across_deg_(region.widthDeg() / size.width()),
          down_deg_((region.north_deg - region.south_deg) / size.height()) {}

    QSize size() const override { return size_; }

    std::optional<Vec3> pointAt(QPointF position) const override {
        const double lat_deg = north_deg_ - position.y() * down_deg_;
        if (std::abs(lat_deg) > 90) {
            return std::nullopt;
        }
        return craton::pointAt(
            LatLon{lat_deg, middle_deg_ + (position.x() - size_.width() / 2.0) * across_deg_});
    }

    std::optional<QPointF> positionOf(const Vec3& point) const override {
        const LatLon place = latLonOf(point);
        return QPointF(size_.width() / 2.0 +
                           std::remainder(place.lon_deg - middle_deg_, 360) / across_deg_,
                       (north_deg_ - place.lat_deg) / down_deg_);
    }

    double radiansPerPixel() const override { return radians(down_deg_); }
    double repeatPx() const override { return 360 / across_deg_; }

private:
    QSize size_;
    double north_deg_;
    double middle_deg_;
    /// For each pixel.
    double across_deg_;
    double down_deg_;
};

class CubeFace final : public Projection {
public:
    CubeFace(int face, QPointF first_uv, double span_uv, int pixels)
        : face_(face), first_uv_(first_uv), step_uv_(span_uv / pixels), pixels_(pixels) {}

    QSize size() const override { return {pixels_, pixels_}; }

    std::optional<Vec3> pointAt(QPointF position) const override {
        const QPointF uv = first_uv_ + position * step_uv_;
        return craton::pointAt(FacePoint{face_, uv.x(), uv.y()});
    }

    std::optional<QPointF> positionOf(const Vec3& point) const override {
        // A face's corners lie at a depth of 0.58, and its plane runs to infinity at 0.
        constexpr double kLeastDepth = 0.2;
        if (point[face_ / 2] * (face_ % 2 == 0 ? 1 : -1) < kLeastDepth) {
            return std::nullopt;
        }
        const FacePoint place = locateOn(face_, point);
        return (QPointF(place.u, place.v) - first_uv_) / step_uv_;
    }

    double radiansPerPixel() const override { return step_uv_ * kPi / 2; }
    bool isTexture() const override { return true; }

private:
    int face_;
    QPointF first_uv_;
    double step_uv_;
    int pixels_;
};

class Orthographic final : public Projection {
public:
    Orthographic(LatLon centre, int pixels)
        : centre_(craton::pointAt(centre)), east_(craton::pointAt(LatLon{0, centre.lon_deg + 90})),
          north_(centre_.cross(east_)), pixels_(pixels), radius_px_(pixels / 2.0) {}

    QSize size() const override { return {pixels_, pixels_}; }

    std::optional<Vec3> pointAt(QPointF position) const override {
        const double x = position.x() / radius_px_ - 1;
        const double y = 1 - position.y() / radius_px_;
        const double depth2 = 1 - x * x - y * y;
        if (depth2 < 0) {
            return std::nullopt;
        }
        return east_ * x + north_ * y + centre_ * std::sqrt(depth2);
    }

    std::optional<QPointF> positionOf(const Vec3& point) const override {
        if (point.dot(centre_) < 0) {
            return std::nullopt;
        }
        return QPointF(1 + point.dot(east_), 1 - point.dot(north_)) * radius_px_;
    }

    double radiansPerPixel() const override { return 1 / radius_px_; }
    bool litByCompass() const override { return false; }

private:
    Vec3 centre_;
    Vec3 east_;
    Vec3 north_;
    int pixels_;
    double radius_px_;
};

} // namespace

std::shared_ptr<const Projection> equirectangular(const Region& region, QSize size) {
    return std::make_shared<Equirectangular>(region, size);
}

std::shared_ptr<const Projection> cubeFace(int face, QPointF first_uv, double span_uv, int pixels) {
    return std::make_shared<CubeFace>(face, first_uv, span_uv, pixels);
}

std::shared_ptr<const Projection> orthographic(LatLon centre, int pixels) {
    return std::make_shared<Orthographic>(centre, pixels);
}

} // namespace craton
