#include "core/atlas/drawn/figures.h"

namespace craton::drawn {
namespace {

struct Kind {
    void (*draw)(Pen&, const Cut&);
    /// The range of its height over its width.
    double lowest;
    double tallest;
    /// Its width at half its height and at the top, as shares of that at its foot.
    double waist;
    double top;
};

/// By `MarkKind`.
constexpr std::array<Kind, kMarkNames.size()> kKinds{{{drawMountain, 0.5, 0.68, 0.56, 0.16},
                                                      {drawVolcano, 0.85, 0.95, 0.4, 0.5},
                                                      {drawHill, 0.25, 0.38, 0.72, 0.25},
                                                      {drawConifer, 1.65, 2.0, 0.7, 0.1},
                                                      {drawBroadleaf, 0.98, 1.12, 1, 0.6},
                                                      {drawPalm, 1.05, 1.25, 1, 0.9},
                                                      {drawMarsh, 0.4, 0.48, 0.7, 0.5},
                                                      {drawDune, 0.15, 0.2, 0.8, 0.3},
                                                      {drawGrass, 0.45, 0.6, 1, 0.9},
                                                      {drawIce, 0.35, 0.5, 1, 0.7},
                                                      {nullptr, 1, 1, 1, 1}}};

const Kind& kindOf(const Figure& figure) {
    return kKinds[static_cast<int>(figure.kind)];
}

const OwnDrawing* drawingOf(const Figure& figure, const Marks& marks) {
    const auto found = std::ranges::find(marks.drawings, figure.shape, &OwnDrawing::id);
    return found == marks.drawings.end() ? nullptr : &*found;
}

QSizeF sizeOf(const OwnDrawing& drawing) {
    QSizeF size(1, 1);
    for (const OwnDrawing::Outline& outline : drawing.outlines) {
        for (const auto& [x, y] : outline) {
            size = size.expandedTo(QSizeF(x, y));
        }
    }
    return size;
}

void drawOwn(Pen& pen, const OwnDrawing& drawing, double width_pt) {
    const QSizeF size = sizeOf(drawing);
    QPainterPath ink;
    for (const OwnDrawing::Outline& outline : drawing.outlines) {
        QPolygonF ring;
        for (const auto& [x, y] : outline) {
            ring << QPointF(x - size.width() / 2, size.height() - y) * (width_pt / size.width());
        }
        pen.fill(ring, pen.look()[MapTint::Paper]);
        ink.addPolygon(ring);
        ink.closeSubpath();
    }
    pen.outline(ink, pen.look()[MapTint::Ink], 0);
}

} // namespace

double heightOf(const Figure& figure, const Marks& marks) {
    const OwnDrawing* own = figure.kind == MarkKind::Own ? drawingOf(figure, marks) : nullptr;
    if (own != nullptr) {
        const QSizeF size = sizeOf(*own);
        return figure.width_pt * size.height() / size.width();
    }
    const Kind& kind = kindOf(figure);
    return figure.width_pt * Key(figure.shape)("height").uniform(kind.lowest, kind.tallest);
}

QPolygonF silhouetteOf(const Figure& figure, const Marks& marks) {
    const Kind& kind = kindOf(figure);
    const double half = figure.width_pt / 2;
    const double height = heightOf(figure, marks);
    const double sag = figure.kind <= MarkKind::Volcano ? 0.07 * height : 0;
    return {figure.at(-half, 0),
            figure.at(-half * kind.waist, height / 2),
            figure.at(-half * kind.top, height),
            figure.at(half * kind.top, height),
            figure.at(half * kind.waist, height / 2),
            figure.at(half, 0),
            figure.at(0, -sag),
            figure.at(-half, 0)};
}

void drawFigure(Pen& pen, const Figure& figure, const Marks& marks) {
    pen.stand({figure.right.x(), figure.right.y(), figure.up.x(), figure.up.y(), figure.foot.x(),
               figure.foot.y()});
    if (figure.kind != MarkKind::Own) {
        kindOf(figure).draw(pen, {figure.width_pt, heightOf(figure, marks), Key(figure.shape),
                                  figure.snowy, figure.is_within, figure.ground});
    } else if (const OwnDrawing* own = drawingOf(figure, marks)) {
        drawOwn(pen, *own, figure.width_pt);
    }
}

QPolygonF arc(QPointF from, QPointF bend, QPointF to, int steps) {
    QPolygonF curve;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        curve << mix(mix(from, bend, share), mix(bend, to, share), share);
    }
    return curve;
}

} // namespace craton::drawn
