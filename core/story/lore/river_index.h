#pragma once

#include "core/pipeline/world.h"

namespace craton::lore {

/// The river beside a point.
struct Riverside {
    /// An index into `World::rivers`, and one into its points.
    int river = 0;
    int index = 0;
    Vec3 at = Vec3::UnitZ();
    double away_km = 0;
    double discharge_m3s = 0;
    /// It meets the sea within the reach.
    bool at_mouth = false;
    /// The greatest river that joins it within the reach, or -1.
    int tributary = -1;
};

/// Every point of every river, filed by where it lies.
class RiverIndex {
public:
    /// Kept for as long as the world lives, which must be for as long as it is used.
    static std::shared_ptr<const RiverIndex> of(const std::shared_ptr<const World>& world);

    explicit RiverIndex(const World& world);

    /// Of two within reach the greater is likelier. The reach is at most about 40 km, or one of
    /// the world's cells if that is more.
    std::optional<Riverside> beside(const Vec3& point, double reach_km) const;
    /// The river that a tributary joins, or -1.
    int joinedBy(int tributary) const;

private:
    struct Entry {
        int river = 0;
        int index = 0;
    };

    std::vector<Entry> entriesRound(const Vec3& point) const;

    const std::vector<River>& rivers_;
    double planet_km_;
    Grid grid_;
    /// Where each cell's entries begin.
    std::vector<int> starts_;
    std::vector<Entry> entries_;
};

} // namespace craton::lore
