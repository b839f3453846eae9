#pragma once

#include "core/detail/landforms/lattice.h"

namespace craton {

/// The ground that gullies are cut into.
struct Hillside {
    /// Uphill, as rise over run.
    Vec3 slope;
    /// Half the height from gully to spur at `Gullies::kReferenceM`.
    double relief_m = 0;
    /// From 0 for rounded old hills to 1 for the sharp crests of a young range.
    double youth = 0;
    /// From -1 in a valley to 1 on a ridge. It decides what level ground does.
    double prominence = 0;
};

struct Carving {
    double height_m = 0;
    /// From -1 in the small gullies to 1 on the small spurs.
    double spur = 0;
};

/// Branching valleys and ridges that any point can work out by itself. Each octave cuts gullies
/// down the slope that the longer ones have left, and spares their crests and floors. The idea is
/// that of the erosion filters of Clay John, Felix Westin and Rune Skovbo Johansen.
class Gullies {
public:
    static constexpr double kReferenceM = 9000;

    /// The longest gullies are at most `longest_m` apart.
    Gullies(Key key, double longest_m, double radius_m);

    Carving at(const Vec3& point, const Hillside& hillside, double scale_m) const;
    double shown(double scale_m) const { return octaves_.front().shown(scale_m); }
    /// No carving is higher or deeper than this many times the relief.
    double mostShare() const;

private:
    std::vector<Lattice> octaves_;
    /// Each octave's share of the relief, in old hills and in young.
    std::vector<std::array<double, 2>> shares_;
};

} // namespace craton
