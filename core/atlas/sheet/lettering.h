#pragma once

#include "core/atlas/sheet/sheet.h"

#include <QGlyphRun>

namespace craton {

/// A letter with its accents, or a whole word in a script whose letters join.
struct SetPiece {
    /// In fonts of `kSetPx` pixels to the em. They belong to the thread that set them.
    QList<QGlyphRun> runs;
    /// From the runs' own positions to the sheet.
    QTransform to_sheet;
};

/// Type is set this large and scaled down, so that no device's hinting changes its widths.
inline constexpr int kSetPx = 200;

/// The lettering's glyphs along its baseline, from left to right.
std::vector<SetPiece> setLettering(const Lettering& lettering);

/// Draws it as text, so that a PDF keeps it live. The painter's units are points.
void paintLettering(QPainter& painter, const Lettering& lettering);

/// The shapes of its letters.
QPainterPath outlineOf(const Lettering& lettering);

/// A line's extent at a size of 1.
struct TextMeasure {
    double width_em = 0;
    /// How far its ink reaches above and below the baseline.
    double ascent_em = 0;
    double descent_em = 0;
    /// How many gaps `Lettering::tracking_pt` widens. None in a script whose letters join.
    int gaps = 0;
};

TextMeasure measureText(const QString& text, const QFont& font);

/// `family`, with faces behind it for the scripts that it lacks. Empty gives the book face.
QFont bookFont(const QString& family = {}, bool italic = false);

} // namespace craton
