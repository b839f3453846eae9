#include "core/atlas/pages/ornament.h"

#include "core/atlas/sheet/lettering.h"

namespace craton {

Lettering Burin::write(const QString& text, const QFont& font, double size_pt, QPointF at,
                       double tracking_pt) const {
    const TextMeasure measure = measureText(text, font);
    const QPointF half((measure.width_em + 2) * size_pt / 2 + measure.gaps * tracking_pt / 2, 0);
    return {text,    font,
            size_pt, measure.gaps > 0 ? tracking_pt : 0,
            ink,     QPolygonF({at - half, at + half})};
}

void Ornament::apply(const QTransform& transform) {
    outline = transform.map(outline);
    for (SheetItem& item : items) {
        if (auto* shape = std::get_if<Shape>(&item)) {
            shape->path = transform.map(shape->path);
        } else if (auto* lettering = std::get_if<Lettering>(&item)) {
            lettering->baseline = transform.map(lettering->baseline);
        }
    }
}

QPainterPath pathOf(const QPolygonF& points, bool closed) {
    QPainterPath path;
    path.addPolygon(points);
    if (closed) {
        path.closeSubpath();
    }
    return path;
}

QPainterPath plaque(const QRectF& rect, double bite_pt) {
    QPainterPath path(rect.topLeft() + QPointF(bite_pt, 0));
    double from_deg = 180;
    for (const QPointF corner :
         {rect.topRight(), rect.bottomRight(), rect.bottomLeft(), rect.topLeft()}) {
        path.arcTo({corner - QPointF(bite_pt, bite_pt), QSizeF(2 * bite_pt, 2 * bite_pt)}, from_deg,
                   90);
        from_deg -= 90;
    }
    path.closeSubpath();
    return path;
}

} // namespace craton
