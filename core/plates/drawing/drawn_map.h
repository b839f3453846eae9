#pragma once

#include "core/model/patch.h"
#include "core/plates/drawing/placement.h"
#include "core/sphere/noise.h"

namespace craton {

/// A drawing records the distance to its coast up to this.
inline constexpr double kShoreReachPx = 8;

/// The author's map, as the patch `kDrawingPatch` holds it. It keeps the picture's own pixels, row
/// by row, so a kingdom is as sharp as a whole globe, and any size of world can be made from it.
struct DrawnSheet {
    int width_px = 0;
    int height_px = 0;
    Placement placement{};
    /// From the coast; positive on land.
    std::vector<double> shore_px{};
    /// Empty unless the picture was a heightmap. A sea with no depths is 0.
    std::vector<double> height_m{};
};

Patch patchOf(DrawnSheet sheet);

/// Looks up a drawing on the globe. The patch must outlive it.
class DrawnMap {
public:
    /// Throws `InputError` if the patch is not one that `patchOf` made.
    explicit DrawnMap(const Patch& patch);

    const Placement& placement() const { return placement_; }
    /// The height of one pixel on the ground.
    double pixelRad() const { return radians(placement_.height_deg) / height_px_; }

    /// The coast goes on wiggling below the size of a pixel, in the same way for every seed.
    bool isLand(const Vec3& point) const;

    bool hasHeights() const { return !height_m_.empty(); }
    /// 0 where the picture does not say.
    double heightM(const Vec3& point) const;
    /// 1 well inside the picture, easing to 0 at its edge.
    double insideShare(const Vec3& point) const;

private:
    Eigen::Vector2d positionOf(const Vec3& point) const;
    /// From the nearest edge of the picture that is an edge on the globe; negative outside.
    double insidePx(const Eigen::Vector2d& position) const;
    double interpolated(std::span<const double> values, const Eigen::Vector2d& position) const;

    int width_px_;
    int height_px_;
    Placement placement_;
    Chart chart_;
    std::span<const double> shore_px_;
    std::span<const double> height_m_;
    Noise wiggle_;
};

/// Whether a drawing has heights of its own. Unlike `DrawnMap`, it reads no pixel.
bool isHeightmap(const Patch& patch);

/// The distance to the edge of some land, up to `reach_rad`: positive on it and negative at sea.
/// The edge is found between the cells, so the contour of 0 shows no steps.
Field<float> distanceToCoast(const Grid& grid, const std::function<bool(const Vec3&)>& is_land,
                             double reach_rad);

} // namespace craton
