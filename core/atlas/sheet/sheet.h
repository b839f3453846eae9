#pragma once

#include "core/atlas/projection.h"

#include <QColor>
#include <QFont>
#include <QImage>
#include <QPainterPath>

#include <functional>
#include <variant>

class QPainter;

// A finished map as a list of things to draw, which every file format and the preview read. Lengths
// are in points of 1/72 inch, from the top left.

namespace craton {

/// Filled and then outlined, with round ends and joins. An invalid colour leaves that part out.
struct Shape {
    QPainterPath path;
    QColor fill{};
    QColor line{};
    double line_pt = 0;
    /// Dashes and gaps by turns. Empty for a solid line.
    QList<double> dashes_pt{};
};

/// One line of plain text, centred on the middle of its baseline, which may curve.
struct Lettering {
    QString text;
    /// Only the face counts: family, weight, slant and capitals.
    QFont font;
    double size_pt = 9;
    /// Added between letters.
    double tracking_pt = 0;
    QColor colour = Qt::black;
    QPolygonF baseline;
};

/// Colour that is worked out for each pixel, or a picture of the author's.
struct Wash {
    QRectF area_pt;
    /// That part of the whole sheet's pixels, at `px_per_pt`. Parts join without a seam.
    std::function<QImage(const QRect& part, double px_per_pt)> draw;
};

using SheetItem = std::variant<Shape, Lettering, Wash>;

/// What an illustrator would want to move or hide as one. Later items lie over earlier ones.
struct SheetLayer {
    QString name;
    std::vector<SheetItem> items;
    /// Empty for none.
    QPainterPath clip{};
};

struct Sheet {
    QSizeF size_pt;
    /// From the bottom up.
    std::vector<SheetLayer> layers;
};

/// Where the ground falls on a sheet.
struct MapFrame {
    /// From the ground's own coordinates to the sheet: its pixels are points.
    std::shared_ptr<const Projection> projection;
    /// Only this part of the sheet shows the map.
    QRectF area_pt;
    /// The finest line and the smallest type that the printer takes.
    double thinnest_pt = 0.25;
    double smallest_type_pt = 6;
    /// No grey, no colour and no transparency.
    bool black_only = false;
};

/// Draws what falls in `part` of the sheet's pixels, with the part's top left at the painter's
/// origin.
void paintLayer(QPainter& painter, const SheetLayer& layer, const QRect& part, double px_per_pt);

} // namespace craton
