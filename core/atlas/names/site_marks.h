#pragma once

#include "core/atlas/names/name_layers.h"

namespace craton {

/// The mark of a town, castle or other site. A map that draws its mountains gets small pictures for
/// the greater sites, and any other gets plain signs. A `scale` of 1 suits a page of a novel.
PlacedMark markOf(PlaceKind kind, QPointF at, double scale, const NameLook& look,
                  double thinnest_pt);

} // namespace craton
