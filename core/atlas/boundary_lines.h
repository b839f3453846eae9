#pragma once

#include "core/atlas/painting.h"

namespace craton {

/// Plate boundaries: in the usual symbols, with the sutures, or else as plain grey lines. It keeps
/// no reference to `history`.
std::unique_ptr<const Painting> paintBoundaries(const History& history, bool symbols);

/// `translatable` names in plain words.
const char* boundaryTitle(BoundaryClass kind);
const char* sutureTitle();

} // namespace craton
