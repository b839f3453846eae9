#pragma once

#include "core/atlas/sheet/sheet.h"

namespace craton {

/// What all of a page's furniture is drawn with.
struct Burin {
    QColor ink;
    QColor paper;
    /// The finest line, and the size of numerals.
    double fine_pt = 0.75;
    double type_pt = 8;
    /// 1 on a paperback's spread.
    double scale = 1;
    QFont roman;
    QFont italic;

    Shape line(const QPainterPath& path, double weight = 1) const {
        return {path, {}, ink, fine_pt * weight};
    }
    Shape solid(const QPainterPath& path) const { return {path, ink}; }
    /// Filled with paper, and outlined.
    Shape hollow(const QPainterPath& path, double weight = 1) const {
        return {path, paper, ink, fine_pt * weight};
    }
    /// Level, with the middle of its baseline at `at`.
    Lettering write(const QString& text, const QFont& font, double size_pt, QPointF at,
                    double tracking_pt = 0) const;
};

/// A piece of furniture that has yet to find its place.
struct Ornament {
    std::vector<SheetItem> items;
    /// Round all of it.
    QPolygonF outline;

    QRectF bounds() const { return outline.boundingRect(); }
    /// Moves and turns it. `transform` must not scale.
    void apply(const QTransform& transform);
};

QPainterPath pathOf(const QPolygonF& points, bool closed = true);
/// A rectangle with a bite out of each corner.
QPainterPath plaque(const QRectF& rect, double bite_pt);

} // namespace craton
