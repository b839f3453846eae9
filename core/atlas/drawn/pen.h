#pragma once

#include "core/atlas/drawn/look.h"
#include "core/atlas/sheet/sheet.h"

#include <QTransform>

#include <span>

namespace craton::drawn {

/// How a stroke swells and thins.
struct Pressure {
    double start_pt;
    double middle_pt;
    double end_pt;
};

/// Draws into a layer. A stroke is a filled outline, so that its width can vary. None is thinner
/// than the printer takes.
class Pen {
public:
    /// `weight` multiplies all widths.
    Pen(SheetLayer& layer, const Look& look, const QColor& colour, double weight);

    const Look& look() const { return look_; }
    /// From the coordinates of what follows to the sheet's. It keeps lengths.
    void stand(const QTransform& to_sheet);
    /// What a line asked for at this width comes out as.
    double widthOf(double width_pt) const {
        return std::max(width_pt * weight_, look_.thinnest_pt);
    }

    /// With a width for each point.
    void stroke(const QPolygonF& line, std::span<const double> widths_pt);
    void stroke(const QPolygonF& line, Pressure pressure);
    void dot(QPointF centre, double width_pt);
    /// Hides what lies behind.
    void fill(const QPolygonF& outline, const QColor& colour);
    void blot(const QPolygonF& outline) { fill(outline, colour_); }
    /// Filled, with an even line round it.
    void outline(const QPainterPath& path, const QColor& colour, double width_pt);

private:
    void trace(std::span<const QPointF> line, std::span<const double> widths_pt);
    QPainterPath& inkPath();

    SheetLayer& layer_;
    const Look& look_;
    QColor colour_;
    double weight_;
    QTransform to_sheet_;
    /// The layer's last item takes further strokes.
    bool is_down_ = false;
};

} // namespace craton::drawn
