#pragma once

#include "core/atlas/projection.h"
#include "core/story/lore/why.h"
#include "ui/views/camera.h"

#include <QPainter>

namespace craton {

/// Over the world, and on a card.
QColor skyInkOf(lore::Agent agent);
const QColor& cardInkOf(lore::Agent agent);

enum class Stress : std::uint8_t { Dimmed, Plain, Stressed };

/// A stressed cause also shows its plates' edges and its title.
void drawCause(QPainter& painter, const Projection& view, const lore::Cause& cause, Stress stress);

/// `from`, moved so that it looks straight down on a point and on as much of a highlight as fits.
Viewpoint framing(Viewpoint from, const Vec3& point, const lore::Highlight& highlight);

} // namespace craton
