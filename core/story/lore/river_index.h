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

/// Every stretch of every river, in a tree of boxes. A close-up's streams lie a thousand times as
/// thickly as the world's rivers, so no one grid would suit both.
class RiverIndex {
public:
    /// Kept for as long as the world lives, which must be for as long as it is used.
    static std::shared_ptr<const RiverIndex> of(const std::shared_ptr<const World>& world);

    explicit RiverIndex(const World& world);

    /// Of two within reach the greater is likelier.
    std::optional<Riverside> beside(const Vec3& point, double reach_km) const;
    /// The river that a tributary joins, or -1.
    int joinedBy(int tributary) const;

private:
    /// From a river's point `index` to the next.
    struct Stretch {
        int river = 0;
        int index = 0;
        Vec3f middle = Vec3f::Zero();
    };

    /// Box `node` holds `stretches`, and its children are the next two at twice its number.
    void build(std::size_t node, std::span<Stretch> stretches);
    /// Those that may come within reach.
    std::vector<Stretch> stretchesNear(const Vec3& point, double reach_rad) const;
    Vec3 nearestOn(const Stretch& stretch, const Vec3& point) const;

    const std::vector<River>& rivers_;
    double planet_km_;
    double cell_rad_;
    std::vector<Stretch> stretches_;
    std::vector<Eigen::AlignedBox3f> boxes_;
};

} // namespace craton::lore
