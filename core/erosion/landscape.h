#pragma once

#include "core/flow/cell_graph.h"

namespace craton {

/// The sea of an ice age, against which rivers cut.
inline constexpr float kLowstandM = -120;
/// The lowest ground that is safely land, and the shallowest that is safely sea.
inline constexpr float kShoreM = 1;
/// Discharge is measured as the area that would yield it with this runoff, about Earth's mean.
inline constexpr float kOrdinaryRunoffMm = 300;
/// The length of one step of erosion.
inline constexpr float kStepMyr = 0.01F;

/// The ground as rivers see it. Each vector has a value for each node of a `CellGraph`.
struct Landscape {
    std::vector<float> height_m;
    /// Where water leaves: the lowstand's sea, and the floors of closed basins. These never move.
    std::vector<Flag> outlet;
    /// Above today's sea before erosion, unlike the shelf that only the lowstand lays bare.
    std::vector<Flag> land;

    /// How fast the rock rises.
    std::vector<float> lift_m_per_myr;
    /// K in E = K A^0.5 S.
    std::vector<float> erodibility_per_myr;
    /// The node's area, times its runoff over `kOrdinaryRunoffMm`.
    std::vector<float> watered_km2;
    /// The slope that a river draining a million km² needs to carry its load. It cuts no lower.
    std::vector<float> grade_m_per_km;
    /// How fast hillslopes relax towards the mean height around them.
    std::vector<float> creep_per_myr;
    /// From 0 on a coast of beaches to 1 on one that keeps its drowned valleys.
    std::vector<float> rocky;

    /// Running totals of what rivers have removed and laid down.
    std::vector<float> eroded_m;
    std::vector<float> laid_m;
};

/// The volume of a layer that is `thickness_m` thick at each node.
inline double volumeKm3(const CellGraph& graph, std::span<const float> thickness_m) {
    double sum = 0;
    for (Node node = 0; node < graph.size(); ++node) {
        sum += static_cast<double>(thickness_m[node]) * graph.area_km2[node];
    }
    return sum / 1000;
}

} // namespace craton
