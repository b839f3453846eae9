#pragma once

#include "core/surface/water.h"

namespace craton {

/// What the rivers near a point make of it.
struct NearRiver {
    /// 1 on a river, falling to 0 at the edge of its valley.
    double valley = 0;
    double level_m = 0;
    /// From the nearest bank, negative in the water.
    double bank_m = 1e9;
    double width_m = 0;
};

/// The rivers' straight reaches, filed by the cells that they pass near.
class RiverReaches {
public:
    RiverReaches(const std::vector<River>& rivers, const Grid& grid, double radius_m);

    bool anyNear(const FacePoint& place) const;
    /// `point` may lie up to a fifth of a cell from `place`.
    NearRiver near(const FacePoint& place, const Vec3& point) const;

private:
    struct Reach {
        Vec3 from;
        Vec3 along;
        std::array<float, 2> level_m;
        std::array<float, 2> width_m;
    };

    std::vector<Cell> cellsNear(const Reach& reach) const;

    Grid grid_;
    double radius_m_;
    double valley_m_;
    std::vector<Reach> reaches_;
    /// A cell's reaches are `filed_[first_[cell]]` up to `filed_[first_[cell + 1]]`.
    std::vector<std::int32_t> first_;
    std::vector<std::int32_t> filed_;
};

} // namespace craton
