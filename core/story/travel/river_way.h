#pragma once

#include "core/story/travel/search.h"

namespace craton::wayfinding {

/// A place where a boat can lie: on a river, or on a lake.
struct Mooring {
    Vec3 at = Vec3::UnitZ();
    /// An index into `World::rivers`, and into its points with a fraction. -1 on a lake.
    int river = -1;
    double along = 0;
    /// On a lake, its square and its body of water.
    Square square{};
    int lake = -1;
    /// From the point that was asked about.
    double km = 0;
};

/// Rivers and lakes form trees, so a boat has only one way: down to where the two waters meet, and
/// up from there.
class Waterways {
public:
    /// The traveller goes by river.
    Waterways(Traveller& traveller, const Paces& paces);

    /// The nearest on each navigable river and lake within reach, the nearest first.
    std::vector<Mooring> mooringsNear(const Vec3& point, double reach_km) const;
    /// Where its water comes to each river and lake below it, with itself first.
    std::vector<Mooring> descentFrom(const Mooring& start) const;
    bool areJoined(const Mooring& one, const Mooring& other) const;
    /// Goes on from the end of `path`, which it starts if that is empty. The two must be joined.
    void follow(const Mooring& from, const Mooring& to, std::vector<Waypoint>& path);
    /// The last point of its water, and whether that is on the sea.
    std::pair<Mooring, bool> outfallOf(const Mooring& start) const;

private:
    Mooring onRiver(int river, double along) const;
    std::optional<Mooring> onLake(const Vec3& point) const;
    std::optional<Mooring> below(const Mooring& mooring) const;
    /// Where a boat that goes downstream leaves the water of `descent[k]`.
    Mooring exitOf(const std::vector<Mooring>& descent, std::size_t k) const;
    /// Both are on one river or one lake.
    void run(const Mooring& from, const Mooring& to, std::vector<Waypoint>& path);
    float levelM(const Mooring& mooring) const;

    Traveller& traveller_;
    const Board& board_;
    const std::vector<River>& rivers_;
    double down_km_per_day_;
    double up_km_per_day_;
    double least_m3s_;
    /// The greatest river that leaves each lake.
    std::map<int, int> outlets_;
};

} // namespace craton::wayfinding
