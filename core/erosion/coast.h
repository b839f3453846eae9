#pragma once

#include "core/erosion/landscape.h"
#include "core/flow/flow_order.h"
#include "core/flow/globe_graph.h"
#include "core/sphere/random.h"

namespace craton {

/// At the roots of `order`: the km³ of coarse rock that each basin has lost and not kept.
std::vector<float> loadsAtMouths(const CellGraph& graph, const FlowOrder& order,
                                 const Landscape& ground, double deposition);

/// Each river fills its drowned valley and builds out over the shallows, as far as its load allows.
/// What is used leaves `load_km3` and is added to the ground's `laid_m`.
void buildDeltas(Key key, const GlobeGraph& graph, std::vector<float>& load_km3, Landscape& ground);

/// Spreads loads, given by cell, over the shelves and slopes near them. The crust sinks
/// under most of the layer, so no coast moves.
void spreadOverShelves(const Field<float>& load_km3, double radius_km, Field<float>& height_m,
                       Field<float>& sediment_m);

/// The same over the floors of closed basins, which sink as fast as they fill.
void spreadOverBasins(const Field<float>& load_km3, double radius_km, const Field<float>& height_m,
                      Field<float>& sediment_m);

} // namespace craton
