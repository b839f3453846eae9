#pragma once

#include "ui/tools/plates/plate_chart.h"

#include <QWidget>

namespace craton {

/// Warm where plates close, cool where they part, and plain where they slide.
QColor colourOf(Outcome outcome);
/// In a writer's words.
QString titleOf(Outcome outcome);

/// Each seam in the colours of its outcomes.
void drawOutcomes(QPainter& painter, const Projection& view, const PlateChart& chart);
/// Each seam as a plain line.
void drawSeams(QPainter& painter, const Projection& view, const PlateSurvey& survey);
/// A tint for each cell, by its plate. A plate keeps its tint when others come and go.
Field<QRgb> plateTints(const PlateSurvey& survey);

/// What the colours mean, with the geologist's terms as tooltips.
QWidget* outcomeLegend();

} // namespace craton
