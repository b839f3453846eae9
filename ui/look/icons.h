#pragma once

#include "ui/look/colours.h"
#include "ui/look/drawing.h"

#include <QIcon>

namespace craton {

enum class Glyph : std::uint8_t {
    Select,
    Continent,
    Ocean,
    Undo,
    Redo,
    Globe,
    Map,
    Nucleus,
    Boundary,
    Motion,
    Wind,
    Currents,
    Grid,
    Compare,
    Play,
    Pause,
    Dice,
    Close,
    Back,
    Down,
    Forward,
    Clock,
    Tick
};

Drawing drawingOf(Glyph glyph);

/// A line drawing that is sharp at any size.
void drawGlyph(QPainter& painter, Glyph glyph, const QRectF& box, const QColor& colour);

/// It takes the accent when it is checked, and fades when it is disabled.
QIcon iconOf(Glyph glyph, const QColor& colour = colours::kText);
QIcon iconOf(const Drawing& drawing, const QColor& colour = colours::kText);

} // namespace craton
