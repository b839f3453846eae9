#pragma once

#include "core/strokes/brush.h"
#include "ui/tools/strokes/stroke_markers.h"

#include <QTimer>

namespace craton {

/// Adds a tool for each line of the brush table, and lets Select take hold of their strokes.
void addStrokes(Toolbox& toolbox);

/// The name, words, key and icon of a brush's tool.
ToolSpec toolSpecOf(const Brush& brush);

/// Paints strokes with one brush.
class StrokeBrush : public RingBrush {
    Q_OBJECT

public:
    StrokeBrush(Workbench& bench, StrokeMarkers& markers, const Brush& brush);

    Qt::CursorShape hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;
    void draw(QPainter& painter, const Projection& view) const override;
    void fillCard(ToolCard& card) override;

private:
    struct Gesture {
        /// With every point that the cursor has passed.
        Stroke stroke;
        QPointF last_position;
        double tolerance_rad = 0;
    };

    Stroke strokeOf(const Gesture& gesture) const;
    /// The recipe with the stroke in it, or nothing if it could not be kept.
    std::optional<Recipe> paintedRecipe(const Gesture& gesture) const;

    /// Takes the width that it last had in a close-up of this size, or in the world.
    void suit(const Pointer& pointer);

    StrokeMarkers& markers_;
    const Brush& brush_;
    double strength_ = 1;
    /// The width of the close-up that fills the view, or 0, and the radius that each has had.
    double frame_km_ = 0;
    std::map<double, double> radii_km_;
    std::optional<Gesture> gesture_;
    /// The world follows a stroke under way whenever the hand rests.
    QTimer rest_;
};

} // namespace craton
