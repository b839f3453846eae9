#pragma once

#include "core/atlas/pages/framing.h"
#include "core/atlas/pages/ornament.h"
#include "core/model/turn.h"

namespace craton {

/// How far a border reaches in from the margins. One with `numerals` has room for the degrees.
double borderWidthPt(const Burin& burin, bool numerals);

/// A heavy rule round the page. Inside it a region has a band that is chequered by its degrees,
/// which are numbered at every `numerals_deg` unless that is 0.
std::vector<SheetItem> drawBorder(const PageMap& map, const PageLayout& layout, const Turn& turn,
                                  const Burin& burin, double numerals_deg);

/// How far `drawRim` reaches out from the edge of the world.
double rimWidthPt(const Burin& burin);
/// The edge of the world. It is chequered at every ten degrees where the whole world shows.
std::vector<SheetItem> drawRim(const PageMap& map, const Burin& burin);

} // namespace craton
