#pragma once

#include "core/erosion/erode.h"
#include "core/erosion/landscape.h"
#include "core/flow/globe_graph.h"
#include "core/sphere/random.h"

namespace craton {

/// One level of the globe while it is being eroded.
struct Level {
    Key key;
    const Relief& relief;
    const Climate& climate;
    double radius_km = 0;
    double deposition = 0;
    /// As in `Valleys`.
    Field<float> silted;
    GlobeGraph graph;
    Landscape ground;
    /// The lowest points of the closed desert basins. They are among the ground's outlets.
    std::vector<Node> floors;

    double cellKm() const { return relief.height_m.grid().spacing() * radius_km; }
};

/// The ground, rock and rain at the start of a level's run.
Level startLevel(std::uint64_t seed, const Parameters& parameters, const Relief& relief,
                 const Climate& climate, const Valleys* coarser);

/// Decides afresh which basins are too dry to overflow.
void closeDesertBasins(Level& level);
/// Only opens those that no longer are, so that a finer level keeps the drainage of the first.
void openWetBasins(Level& level);

/// All that follows the rivers' run: the sea's rise, deltas, ice and lakes. It fills in the
/// heights, the sediment and the ledger. `delivered_km3` is the load that reached the outlets.
void finishLevel(double delivered_km3, Level& level, Erosion& erosion);

} // namespace craton
