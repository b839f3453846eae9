#pragma once

#include "core/detail/ground.h"

namespace craton {

/// What the globe's triangles lie on: the ground and the water over it, or a bare sphere.
struct GlobeSurface {
    std::shared_ptr<const FineGround> ground;
    /// Without the sea, so that its floor is the surface.
    bool is_drained = false;

    double radiusM() const { return ground ? ground->radiusM() : kEarthRadiusKm * 1000; }
    double lowestM() const { return ground && is_drained ? std::min(ground->lowestM(), 0.0) : 0; }
    double highestM() const { return ground ? std::max(ground->highestM(), 0.0) : 0; }

    double heightOf(const GroundShape& shape) const {
        return is_drained && shape.water == WaterKind::Sea ? shape.height_m : shape.surfaceM();
    }
    double heightAt(const Vec3& point, double scale_m) const {
        return ground ? heightOf(ground->shape(point, scale_m)) : 0;
    }
};

inline constexpr double kEyeHeightM = 1.7;

/// How an eye is placed about a point on the ground.
struct EyePose {
    Vec3 target = Vec3::UnitX();
    /// The unit tangent at the target that leads up the picture.
    Vec3 forward = Vec3::UnitZ();
    double range_m = 1e7;
    /// 0 looks straight down, and a right angle looks level.
    double tilt_rad = 0;
    /// At eye height over the target, instead of looking at it.
    bool stands = false;
    /// What heights are multiplied by.
    double relief = 1;
};

/// What heights are multiplied by so that ranges stand out from afar. Close to, it is 1.
double reliefFrom(double range_m);

/// A picture's edges in pixels from the line of sight, with y upwards, and its focal length.
struct EyeFrame {
    double focal_px = 1;
    Eigen::AlignedBox2d edges_px;
};

/// An eye over the globe. Positions are in metres from the planet's centre.
class GlobeEye {
public:
    /// Where the pose would put it in the ground, it rises, and still looks at the target.
    GlobeEye(GlobeSurface surface, const EyePose& pose, const EyeFrame& frame);

    const GlobeSurface& surface() const { return surface_; }
    const EyeFrame& frame() const { return frame_; }
    double relief() const { return relief_; }
    const Vec3& positionM() const { return position_m_; }
    /// As rows: right, up, and backwards.
    const Eigen::Matrix3d& axes() const { return axes_; }
    /// Above the surface under it.
    double clearanceM() const { return clearance_m_; }

    /// Where the surface is over a point of the unit sphere, as this eye sees it.
    Vec3 surfaceAt(const Vec3& point) const;
    /// The unit ray through a position in the frame.
    Vec3 rayThrough(const Eigen::Vector2d& position_px) const;
    /// The point of the unit sphere under the first surface that a ray meets.
    std::optional<Vec3> hit(const Vec3& ray) const;
    /// Where a ray first meets a sphere about the planet's centre, from inside it or outside.
    std::optional<Vec3> hitSphere(const Vec3& ray, double radius_m) const;
    /// Nothing if the point is behind the eye or the planet. Hills hide nothing.
    std::optional<Eigen::Vector2d> positionOf(const Vec3& point) const;

private:
    GlobeSurface surface_;
    EyeFrame frame_;
    double relief_;
    /// The target's distance from the planet's centre.
    double target_radius_m_ = 0;
    double clearance_m_ = 0;
    Vec3 position_m_;
    Eigen::Matrix3d axes_;
};

} // namespace craton
