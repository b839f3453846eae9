#include "core/atlas/sheet/sheet.h"

#include "core/atlas/sheet/lettering.h"
#include "core/sphere/parallel.h"

#include <QPainter>
#include <QScopeGuard>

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
    const QTransform pixels_to_device =
        QTransform(painter.transform()).translate(-part.left(), -part.top());
    painter.save();
    const auto restore = qScopeGuard([&] { painter.restore(); });
    painter.setTransform(to_pixels * pixels_to_device);
    if (!layer.clip.isEmpty()) {
        painter.setClipPath(layer.clip, Qt::IntersectClip);
    }
    const auto reaches = [&](const QRectF& bounds, double reach) {
        return bounds.adjusted(-reach, -reach, reach, reach).intersects(part_pt);
    };
    for (const SheetItem& item : layer.items) {
        checkCancelled();
        if (const auto* shape = std::get_if<Shape>(&item)) {
            if (reaches(shape->path.controlPointRect(), shape->line_pt + 1)) {
                paintShape(painter, *shape);
            }
        } else if (const auto* lettering = std::get_if<Lettering>(&item)) {
            if (reaches(lettering->baseline.boundingRect(), 3 * lettering->size_pt)) {
                paintLettering(painter, *lettering);
            }
        } else {
            const auto& wash = std::get<Wash>(item);
            const QRect pixels = to_pixels.mapRect(wash.area_pt).toAlignedRect() & part;
            if (!pixels.isEmpty()) {
                // Unscaled, so that no rounding can resample it.
                painter.setTransform(pixels_to_device);
                painter.drawImage(pixels.topLeft(), wash.draw(pixels, px_per_pt));
                painter.setTransform(to_pixels * pixels_to_device);
            }
        }
    }
}

} // namespace craton
