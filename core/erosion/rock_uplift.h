#pragma once

#include "core/erosion/landscape.h"

namespace craton {

/// Keeps the ground rising while rivers wear it down, so that its broad shape ends as it was given.
///
/// The run starts with the youngest uplift undone and replays it, so older rivers cut gorges
/// through rising ranges. On top of that the crust floats back up by what a region has lost.
class RockUplift {
public:
    /// Lowers `ground` to where the run starts. At most `replayed` of a node's height is undone.
    RockUplift(const CellGraph& graph, Landscape& ground, std::vector<float> relief_m,
               std::span<const float> uplift_m_per_myr, std::span<const float> hardness, int steps,
               float replayed);

    /// Sets the ground's rate of lift for the next `steps`.
    void plan(int steps);

private:
    const CellGraph& graph_;
    Landscape& ground_;
    /// Tectonic uplift, less the rotting of soft rock.
    std::vector<float> own_m_per_myr_;
    /// Where each node would stand by now if nothing had eroded it.
    std::vector<float> unworn_m_;
    /// A node's part of its region's rebound, near 1, and the rebound that it has had.
    std::vector<float> buoyancy_;
    std::vector<float> rebound_m_;
    /// The height at which rebound stops.
    std::vector<float> summit_m_;
    std::vector<float> lost_m_;
    std::vector<float> spare_;
};

} // namespace craton
