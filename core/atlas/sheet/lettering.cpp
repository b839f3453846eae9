#include "core/atlas/sheet/lettering.h"

#include <QFontMetricsF>
#include <QPainter>

namespace craton {

void paintLettering(QPainter& painter, const Lettering& lettering) {
    // Set large and scaled down, so that no device's hinting changes the widths.
    const double scale = lettering.size_pt / kSetPx;
    QFont font = lettering.font;
    font.setPixelSize(kSetPx);
    font.setLetterSpacing(QFont::AbsoluteSpacing, lettering.tracking_pt / scale);
    const QLineF chord(lettering.baseline.first(), lettering.baseline.last());
    painter.save();
    painter.translate(chord.center());
    painter.rotate(-chord.angle());
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(lettering.colour);
    painter.drawText(QPointF(-QFontMetricsF(font).horizontalAdvance(lettering.text) / 2, 0),
                     lettering.text);
    painter.restore();
}

} // namespace craton
