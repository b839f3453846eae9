#pragma once

// A novelist's map of a kingdom: a coast to the west and south, land that runs off the sheet to the
// north and east, an island, two rivers, names and a scale bar.

#include "tests/sketch/drawn_pictures.h"

namespace craton::drawn {

/// The scale bar is 100 km long, so the sheet is 640 km by 480.
inline constexpr QLineF kScaleBar(60, 1140, 310, 1140);
inline constexpr double kKmPerPx = 0.4;

/// A line through `corners` that winds.
inline QPolygonF winding(const QPolygonF& corners, double swing_px) {
    QPolygonF line;
    for (int k = 0; k + 1 < corners.size(); ++k) {
        const QLineF side(corners[k], corners[k + 1]);
        const QLineF normal = side.normalVector().unitVector();
        for (int step = 0; step < 24; ++step) {
            const double angle = 2 * kPi * step / 24;
            const double aside_px =
                swing_px * (std::sin(angle) + 0.4 * std::sin(3 * angle) * (k % 3 - 1));
            line << side.pointAt(step / 24.0) + aside_px * QPointF(normal.dx(), normal.dy());
        }
    }
    return line << corners.back();
}

inline QPolygonF mainCoast() {
    return winding({{430, 0},
                    {330, 190},
                    {450, 370},
                    {300, 560},
                    {420, 760},
                    {640, 800},
                    {760, 1000},
                    {1020, 930},
                    {1250, 1080},
                    {1600, 980}},
                   18);
}

inline QPolygonF isleCoast() {
    return winding({{150, 800}, {270, 850}, {250, 960}, {130, 930}, {150, 800}}, 7);
}

inline std::array<QPolygonF, 2> kingdomRivers() {
    return {winding({{1250, 330}, {1050, 420}, {880, 520}, {760, 660}, {640, 800}}, 14),
            winding({{780, 210}, {850, 360}, {880, 520}}, 10)};
}

inline QPolygonF kingdomRange() {
    return {{950, 110}, {1200, 190}, {1400, 380}, {1420, 650}};
}

inline QPainterPath kingdomLand() {
    return landWithin({mainCoast() << QPointF(1600, 0), isleCoast()});
}

inline QImage letteredMap() {
    QImage map(kSize, QImage::Format_RGB32);
    map.fill(QColor(0xb9, 0xd6, 0xe8));
    QPainter painter(&map);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(kingdomLand(), QColor(0xf1, 0xe6, 0xc8));
    painter.setPen(QPen(QColor(0x3a, 0x30, 0x28), 2));
    painter.drawPolyline(mainCoast());
    painter.drawPolyline(isleCoast());
    painter.drawLine(kScaleBar);
    for (const QPointF& peak : winding(kingdomRange(), 20)) {
        if (qRound(peak.x()) % 3 == 0) {
            painter.drawPolyline(QPolygonF(
                {peak + QPointF(-14, 10), peak - QPointF(0, 12), peak + QPointF(14, 10)}));
        }
    }
    for (const QPointF at :
         {QPointF(520, 560), {950, 680}, {560, 200}, {60, 400}, {500, 1050}, {90, 1105}}) {
        write(painter, at, 24);
    }
    painter.setPen(QPen(QColor(0x3f, 0x72, 0xa8), 2.5));
    for (const QPolygonF& river : kingdomRivers()) {
        painter.drawPolyline(river);
    }
    return map;
}

} // namespace craton::drawn
