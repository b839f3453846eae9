#pragma once

#include "core/sphere/field.h"
#include "core/sphere/polyline.h"

namespace craton {

/// Numbers that a line carries from point to point.
using Carried = Eigen::Vector3d;

/// Where a cell lies from a line. Only the distance is measured to the nearest point. The rest are
/// means over the nearby stretch of the line, so they have no step inside a bend, beyond an end or
/// where the line crosses itself.
struct Bearing {
    Cell cell = kNoCell;
    Vec3 centre;
    double distance_rad = 0;
    /// Positive on the left, and never larger than the distance.
    double across_rad = 0;
    Carried carried;
};

/// The cells near a line, which may be of any length and reach. The cost follows the area covered.
class Footprint {
public:
    /// `line` has at least two points, in short steps, and `carried` has an entry for each.
    Footprint(const Grid& grid, std::span<const Vec3> line, std::span<const Carried> carried,
              double reach_rad);

    /// The cells come in patches, each of which one worker visits.
    int patchCount() const { return static_cast<int>(patches_.size()); }
    /// Calls `visit` once for each cell in reach, on the workers.
    void forEach(const std::function<void(int patch, const Bearing&)>& visit) const;

private:
    struct Segment {
        Vec3 from;
        Vec3 step;
        Vec3 left;
        double per_length2;
        Carried carried;
        Carried change;

        /// How far along it the nearest point lies, from 0 to 1.
        double shareAt(const Vec3& point) const {
            return std::clamp((point - from).dot(step) * per_length2, 0.0, 1.0);
        }
    };
    /// A square of cells, and the segments that may reach it.
    struct Patch {
        int face;
        int column;
        int row;
        int side;
        std::vector<int> segments;
    };

    /// Drops the segments that cannot reach the patch.
    void narrow(Patch& patch) const;
    bool measure(const Patch& patch, Bearing& bearing) const;

    Grid grid_;
    double reach_chord_;
    double softness2_ = 0;
    std::vector<Segment> segments_;
    std::vector<Patch> patches_;
};

} // namespace craton
