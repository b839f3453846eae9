#pragma once

#include "core/atlas/drawn/figures.h"

// Filling and shading the faces of mountains and hills. Lines run down from the top.

namespace craton::drawn {

/// The paper between two strokes of hatching.
inline constexpr double kHatchGapPt = 0.68;

QPolygonF reversed(QPolygonF line);

/// Hides what is behind a skyline, which is given from left to right.
void fillBody(Pen& pen, const Cut& cut, QPolygonF skyline, QPointF front);

/// On parchment: light on one side and shade on the other, in coats that fade into the ground.
/// `depth` is that of the shade, up to 1.
void washFaces(Pen& pen, const Cut& cut, const QPolygonF& left, const QPolygonF& spine,
               const QPolygonF& right, double depth);

/// Strokes that start on a crest and run down a face along `fall`, for up to `reach` points,
/// thinning as they go.
void hatch(Pen& pen, const QPolygonF& spine, const QPolygonF& face, QPointF fall, double reach,
           double weight, Key key);

} // namespace craton::drawn
