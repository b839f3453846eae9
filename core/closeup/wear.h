#pragma once

#include "core/closeup/setting.h"

namespace craton::closeup {

/// What erosion did on one level, for the next to start from.
struct Valleys {
    FlatLattice lattice;
    /// The worn ground less the unworn. Empty before the first level.
    std::vector<float> change_m;
};

/// The ground of one level, or of a part of it, by node.
struct Unworn {
    std::vector<float> height_m;
    /// These nodes stay as they are, and water leaves by them.
    std::vector<Flag> fixed;
    /// On top of the setting's. May be empty.
    std::vector<float> uplift_m_per_myr{};
    /// No coarser valley is laid lower than this. May be empty.
    std::vector<float> lowest_m{};
};

/// Adds the coarser level's valleys to the ground, and lets the rivers run on it.
std::vector<float> worn(const Setting& setting, const FlatLattice& lattice, const CellGraph& graph,
                        const Unworn& unworn, const Valleys& coarser,
                        const ProgressReport& report = {});

} // namespace craton::closeup
