#pragma once

#include "core/atlas/drawn/scenery.h"

namespace craton::drawn {

/// Aged paper, the same at each place on the sheet whoever asks.
Wash agedPaper(const Look& look, const QRectF& area_pt);

/// The same paper under washes of colour for the sea and the land. `wooded` is 1 under trees.
Wash colourWash(const Look& look, const QRectF& area_pt, const Survey& survey,
                const Scenery& scenery, const Plane& wooded);

} // namespace craton::drawn
