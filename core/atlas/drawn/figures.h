#pragma once

#include "core/atlas/drawn/pen.h"
#include "core/sphere/random.h"

// The small drawings. Each stands on the origin of the pen's coordinates, with y upwards, and is
// lit from the left.

namespace craton::drawn {

/// One mark as it falls on a sheet.
struct Figure {
    MarkKind kind = MarkKind::Mountain;
    QPointF foot;
    double width_pt = 0;
    int shape = 0;
    /// Unit steps on the sheet. Only on a globe's texture do they differ from the sheet's own.
    QPointF right{1, 0};
    QPointF up{0, -1};
    bool snowy = false;
    /// Others stand in front of it, so that its foot cannot be seen.
    bool is_within = false;
    bool is_authored = false;
    /// The wash that it stands on, if there is one.
    QColor ground{};

    QPointF at(double x_pt, double y_pt) const { return foot + right * x_pt + up * y_pt; }
};

double heightOf(const Figure& figure, const Marks& marks);
/// A simple shape on the sheet that holds it.
QPolygonF silhouetteOf(const Figure& figure, const Marks& marks);
void drawFigure(Pen& pen, const Figure& figure, const Marks& marks);

/// What a kind's drawing is given.
struct Cut {
    double width;
    double height;
    Key key;
    bool snowy;
    bool is_within;
    QColor ground;
};

void drawMountain(Pen& pen, const Cut& cut);
void drawVolcano(Pen& pen, const Cut& cut);
void drawHill(Pen& pen, const Cut& cut);
void drawConifer(Pen& pen, const Cut& cut);
void drawBroadleaf(Pen& pen, const Cut& cut);
void drawPalm(Pen& pen, const Cut& cut);
void drawMarsh(Pen& pen, const Cut& cut);
void drawDune(Pen& pen, const Cut& cut);
void drawGrass(Pen& pen, const Cut& cut);
void drawIce(Pen& pen, const Cut& cut);

/// A curve that leaves `from` towards `bend`, and arrives at `to` from it.
QPolygonF arc(QPointF from, QPointF bend, QPointF to, int steps = 5);

} // namespace craton::drawn
