#pragma once

#include "core/model/recipe.h"
#include "core/sphere/random.h"
#include "core/sphere/regions.h"

namespace craton {

/// Regions that tile the globe, and how they touch.
struct Mosaic {
    Field<Label> label;
    std::vector<Vec3> centre;
    std::vector<double> area_sr;
    /// In rising order.
    std::vector<std::vector<Label>> neighbours;

    int count() const { return static_cast<int>(centre.size()); }
};

/// Measures the regions of a field whose labels run from 0 to `count` - 1.
Mosaic mosaicOf(Field<Label> label, int count);

/// `count` keyed points. The first are the nuclei, each in place of the keyed point nearest to it,
/// so moving a nucleus changes nothing far away. More `tries` space the others more evenly.
std::vector<Vec3> seedPoints(Key key, int count, int tries, std::span<const Nucleus> nuclei);

/// Grows a connected region from each seed over a globe that noise has warped, so that they meet in
/// lobes and tongues. A region spreads at its `vigour`.
Field<Label> floodFill(const Field<Vec3f>& warped, std::span<const Vec3> seeds,
                       std::span<const double> vigour);

/// The terranes: microplates on the draft's grid, about 1,000 unless `at_least` is more. Terrane k
/// holds nucleus k.
Mosaic makeTerranes(std::uint64_t seed, std::span<const Nucleus> nuclei, int at_least = 0);

} // namespace craton
