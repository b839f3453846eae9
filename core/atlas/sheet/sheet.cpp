#include "core/atlas/sheet/sheet.h"

#include "core/atlas/sheet/lettering.h"

#include <QPainter>

namespace craton {
namespace {

void paintShape(QPainter& painter, const Shape& shape) {
    QPen pen(Qt::NoPen);
    if (shape.line.isValid()) {
        pen = QPen(shape.line, shape.line_pt, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        QList<double> dashes = shape.dashes_pt;
        for (double& dash : dashes) {
            dash /= shape.line_pt;
        }
        pen.setDashPattern(dashes);
    }
    painter.setPen(pen);
    painter.setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
    painter.drawPath(shape.path);
}

} // namespace

void paintLayer(QPainter& painter, const SheetLayer& layer, const QRect& part, double px_per_pt) {
    const QTransform to_pixels = QTransform::fromScale(px_per_pt, px_per_pt);
    const QRectF part_pt = to_pixels.inverted().mapRect(QRectF(part));
    painter.save();
    painter.translate(-part.topLeft());
    painter.scale(px_per_pt, px_per_pt);
    if (!layer.clip.isEmpty()) {
        painter.setClipPath(layer.clip, Qt::IntersectClip);
    }
    for (const SheetItem& item : layer.items) {
        if (const auto* shape = std::get_if<Shape>(&item)) {
            const double reach = shape->line_pt + 1;
            if (shape->path.controlPointRect().intersects(
                    part_pt.adjusted(-reach, -reach, reach, reach))) {
                paintShape(painter, *shape);
            }
        } else if (const auto* lettering = std::get_if<Lettering>(&item)) {
            paintLettering(painter, *lettering);
        } else {
            const auto& wash = std::get<Wash>(item);
            const QRect pixels = to_pixels.mapRect(wash.area_pt).toAlignedRect() & part;
            if (!pixels.isEmpty()) {
                painter.drawImage(to_pixels.inverted().mapRect(QRectF(pixels)),
                                  wash.draw(pixels, px_per_pt));
            }
        }
    }
    painter.restore();
}

} // namespace craton
