#pragma once

#include "core/erosion/landscape.h"

namespace craton {

/// What lifts each node.
struct RisingCrust {
    /// Tectonic uplift, less the rotting of soft rock.
    std::vector<float> own_m_per_myr;
    /// Where each node would stand by now if nothing had eroded it.
    std::vector<float> unworn_m;
    /// A node's part of its region's rebound, near 1, and the rebound that it has had.
    std::vector<float> buoyancy;
    std::vector<float> rebound_m;
    /// The height at which rebound stops.
    std::vector<float> summit_m;
};

/// Keeps the ground rising while rivers wear it down, so that its broad shape ends as it was given.
///
/// The run starts with the youngest uplift undone and replays it, so older rivers cut gorges
/// through rising ranges. On top of that the crust floats back up by what a region has lost.
class RockUplift {
public:
    /// A region is about three cells in radius: wider than the valleys of this level, and no wider
    /// than those of the last.
    static constexpr int kRegionPasses = 12;

    /// Lowers `ground` to where the run starts. At most `replayed` of a node's height is undone.
    RockUplift(const CellGraph& graph, Landscape& ground, std::vector<float> relief_m,
               std::span<const float> uplift_m_per_myr, std::span<const float> hardness, int steps,
               float replayed);

    /// Sets the ground's rate of lift for the next `steps`.
    void plan(int steps);

    RisingCrust& crust() { return crust_; }

private:
    const CellGraph& graph_;
    Landscape& ground_;
    RisingCrust crust_;
    std::vector<float> lost_m_;
    std::vector<float> spare_;
};

} // namespace craton
