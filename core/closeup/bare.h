#pragma once

#include "core/closeup/terrain.h"
#include "core/closeup/wear.h"

namespace craton::closeup {

/// A close-up before its own strokes. It is eroded on finer and finer lattices, as the world is.
class BareGround {
public:
    explicit BareGround(Setting setting);

    const Setting& setting() const { return setting_; }
    /// `side` is the draft's, the final's or the one between. Each level is made once.
    const Terrain& at(int side, const ProgressReport& report = {});

private:
    void addLevel(const ProgressReport& report);

    Setting setting_;
    int next_side_ = kDraftCloseUpSide;
    Valleys valleys_;
    std::map<int, Terrain> levels_;
};

/// The underlay's ground with hills, capes and coves, and its rivers pinned.
Terrain unwornTerrain(const Setting& setting, const FlatLattice& lattice);

/// Hollows the floors of valleys that held ice. The ground must drain, and still does.
void digTarns(const Setting& setting, const CellGraph& graph, Terrain& terrain);

} // namespace craton::closeup
