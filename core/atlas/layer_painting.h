#pragma once

#include "core/atlas/painting.h"

namespace craton {

/// A data layer in its colours, set on the world as its `Look` says.
std::unique_ptr<const Painting> paintLayer(const World& world, const Layer& layer, int month);

} // namespace craton
