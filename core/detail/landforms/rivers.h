#pragma once

#include "core/closeup/closeup.h"
#include "core/detail/ground.h"
#include "core/sphere/random.h"

namespace craton {

/// What the rivers near a point make of it.
struct NearRiver {
    /// From 0 on a floodplain to 1 at the edge of the valley, and beyond.
    double out = 1;
    /// The way out of the valley, as the growth of `out` for each metre.
    Vec3 outwards = Vec3::Zero();
    double level_m = 0;
    /// From the nearest bank, negative in the water.
    double bank_m = 1e9;
    double width_m = 0;
};

/// The rivers' valleys, floodplains and meanders. A reach is a straight line between two of a
/// river's points, and its channel winds from the one to the other.
class RiverValleys {
public:
    RiverValleys(Key key, const std::vector<River>& rivers, const Grid& grid, double radius_m,
                 double strength);
    RiverValleys(Key key, const CloseUpGround& closeup, double strength);

    NearRiver near(const Vec3& point, double scale_m) const;
    std::vector<CoursePoint> channel(const River& river, std::size_t first, std::size_t last,
                                     double scale_m) const;

private:
    static constexpr int kBendSides = 12;
    /// Ahead and to the left, in lengths of a bend.
    using Bend = std::array<Eigen::Vector2d, kBendSides + 1>;

    struct Reach {
        Vec3 from;
        Vec3f along;
        std::array<float, 2> level_m;
        std::array<float, 2> width_m;
        /// How far a full meander swings, as a share of its half wavelength.
        float swing;
        /// Half the floodplain's width.
        float plain_m;
        /// From the river to the edge of its valley.
        float valley_m;
        std::int32_t bends;
    };

    void fileReaches(const std::vector<River>& rivers);
    Reach reachOf(const River& river, std::size_t first) const;
    Bend bendOf(const Reach& reach, int bend, double shown) const;
    std::vector<Cell> cellsNear(const Reach& reach) const;
    /// The distance to the channel's middle from `ahead_m` along a reach and `aside_m` to its left.
    double fromChannelM(const Reach& reach, double ahead_m, double aside_m, double shown) const;

    Key key_;
    /// The reaches are filed by the cells of the grid, or of the lattice if there is a frame.
    Grid grid_;
    std::optional<CloseUpFrame> frame_;
    FlatLattice lattice_;
    double radius_m_;
    /// The least and the most that a valley can be. A great river is wider than a close-up's cell.
    double valley_m_;
    double widest_valley_m_;
    double strength_;
    std::vector<Reach> reaches_;
    /// A cell's reaches are `filed_[first_[cell]]` up to `filed_[first_[cell + 1]]`.
    std::vector<std::int32_t> first_;
    std::vector<std::int32_t> filed_;
};

} // namespace craton
