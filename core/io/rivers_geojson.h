#pragma once

#include "core/io/disk.h"
#include "core/io/region_box.h"
#include "core/model/turn.h"
#include "core/surface/water.h"

namespace craton {

/// Writes each river that touches `box`, whole, as a GeoJSON feature. One that crosses the date
/// line is cut there into a MultiLineString, as RFC 7946 asks.
void writeRivers(const Water& water, const Turn& turn, const RegionBox& box, OutputFile& file);

} // namespace craton
