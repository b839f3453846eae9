#pragma once

#include "core/pipeline/world.h"

#include <QImage>

namespace craton {

/// A small map of a stage's layer, or of the finished world if there is no stage. `world` may be a
/// draft under way that has got as far as the stage. Null where imported ground skips the stage.
QImage drawPreview(const std::shared_ptr<const World>& world, std::optional<Stage> stage);

} // namespace craton
