#pragma once

#include "core/atlas/projection.h"
#include "core/sphere/field.h"

#include <QPainter>

namespace craton {

/// A see-through colour over cells of the ground. It is sampled every few pixels through the view,
/// so the horizon, the poles and a flat map's edge need no care, and kept while the view stays.
class PlateWash {
public:
    void clear() { *this = {}; }
    bool isEmpty() const { return colours_.empty(); }

    /// `colours` are premultiplied.
    void cover(Field<QRgb> colours);
    /// One colour over the flagged cells, with a line round them.
    void highlight(const Field<Flag>& cells, const QColor& colour, double opacity = 0.4);
    /// For cells whose edges are drawn already.
    void dropOutline() { outlines_.clear(); }

    void draw(QPainter& painter, const Projection& view) const;

private:
    void sample(const Projection& view) const;

    Field<QRgb> colours_;
    /// A cap that holds all the colour.
    Vec3 centre_ = Vec3::UnitZ();
    double least_dot_ = -1;
    std::vector<std::vector<Vec3>> outlines_;
    QColor outline_colour_;

    mutable QImage picture_;
    /// What tells one view from another.
    mutable std::vector<double> view_marks_;
};

} // namespace craton
