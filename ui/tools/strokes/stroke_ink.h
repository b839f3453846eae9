#pragma once

#include "core/atlas/projection.h"
#include "core/model/recipe.h"

#include <QPainter>

namespace craton {

/// The opacity of a stroke that the world has yet to follow.
inline constexpr double kWetPaint = 0.55;

QColor colourOf(const Stroke& stroke);

/// The ground that a stroke covers, as a wash in its brush's colour with a bright edge. `wash` is
/// the opacity of the inside.
void drawBand(QPainter& painter, const Projection& view, const Stroke& stroke, double planet_km,
              double wash);
/// The line along its middle.
void drawSpine(QPainter& painter, const Projection& view, const Stroke& stroke);
void drawHandle(QPainter& painter, QPointF at, const QColor& colour, bool lit);

} // namespace craton
