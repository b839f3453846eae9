#pragma once

#include "core/sphere/noise.h"

#include <QPainter>
#include <QPainterPath>

// Pictures such as an author would bring. They use no font, so they need no application object.

namespace craton::drawn {

inline constexpr QSize kSize(1600, 1200);

/// Points on the land of `twoContinents`, in pixels.
inline constexpr QPoint kWestPx(430, 480);
inline constexpr QPoint kEastPx(1150, 480);
inline constexpr QPoint kIslandPx(1210, 975);
/// In the western continent's lake, and in the sea between the continents.
inline constexpr QPoint kLakePx(470, 640);
inline constexpr QPoint kStraitPx(830, 520);

/// A smooth loop through the corners, with the wobble of a hand. The last point repeats the first.
inline QPolygonF coastThrough(const QPolygonF& corners, double wobble_px = 13) {
    constexpr int kSteps = 24;
    const Noise right(Key(1), 95, 25, 0.55);
    const Noise down(Key(2), 95, 25, 0.55);
    const auto corner = [&](qsizetype k) { return corners[(k + corners.size()) % corners.size()]; };
    QPolygonF coast;
    for (qsizetype k = 0; k < corners.size(); ++k) {
        QPainterPath arc(corner(k));
        arc.cubicTo(corner(k) + (corner(k + 1) - corner(k - 1)) / 7,
                    corner(k + 1) - (corner(k + 2) - corner(k)) / 7, corner(k + 1));
        for (int step = 0; step < kSteps; ++step) {
            const QPointF at = arc.pointAtPercent(1.0 * step / kSteps);
            const Vec3 place(at.x(), at.y(), 0);
            coast << at + QPointF(right(place), down(place)) * wobble_px;
        }
    }
    return coast << coast.first();
}

/// Two continents whose facing coasts fit, an island, and a lake.
inline std::vector<QPolygonF> twoContinents() {
    // clang-format off
    return {
        coastThrough({{{250, 290}, {370, 215}, {470, 250}, {560, 205}, {680, 250}, {700, 340},
                       {655, 420}, {700, 500}, {790, 570}, {770, 670}, {680, 750}, {640, 860},
                       {560, 990}, {505, 960}, {490, 850}, {400, 780}, {330, 690}, {345, 600},
                       {270, 560}, {215, 470}, {290, 400}}}),
        coastThrough({{{900, 240}, {1010, 200}, {1090, 275}, {1170, 225}, {1320, 260},
                       {1400, 360}, {1330, 430}, {1385, 540}, {1340, 640}, {1270, 600},
                       {1240, 720}, {1120, 780}, {1010, 830}, {905, 830}, {925, 745},
                       {1000, 665}, {1010, 560}, {925, 490}, {880, 415}, {925, 335}}}),
        coastThrough({{{1120, 985}, {1180, 935}, {1270, 915}, {1310, 960}, {1250, 1010},
                       {1170, 1035}}}, 8),
        coastThrough({{{430, 620}, {485, 600}, {520, 650}, {480, 690}, {440, 670}}}, 5)};
    // clang-format on
}

inline QPainterPath landWithin(const std::vector<QPolygonF>& coasts) {
    QPainterPath land;
    for (const QPolygonF& coast : coasts) {
        land.addPolygon(coast);
    }
    return land;
}

inline QImage filled(const std::vector<QPolygonF>& coasts, const QBrush& land, const QColor& sea) {
    QImage picture(kSize, QImage::Format_ARGB32);
    picture.fill(sea);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(landWithin(coasts), land);
    return picture;
}

/// White where the land is.
inline QImage truthOf(const std::vector<QPolygonF>& coasts) {
    return filled(coasts, Qt::white, Qt::black);
}

/// "OSTRADE", or as much of it as `letters` says, in capitals `height_px` tall.
inline void write(QPainter& painter, QPointF at, double height_px, int letters = 7) {
    // clang-format off
    static const std::vector<QPolygonF> word{
        {{{3, 0}, {1, 1}, {0, 5}, {1, 9}, {3, 10}, {5, 9}, {6, 5}, {5, 1}, {3, 0}}},
        {{{6, 1}, {3, 0}, {0, 2}, {1, 4}, {5, 6}, {6, 8}, {3, 10}, {0, 9}}},
        {{{0, 0}, {6, 0}, {3, 0}, {3, 10}}},
        {{{0, 10}, {0, 0}, {4, 0}, {6, 2}, {4, 5}, {0, 5}, {3, 5}, {6, 10}}},
        {{{0, 10}, {3, 0}, {6, 10}, {5, 7}, {1, 7}}},
        {{{0, 0}, {0, 10}, {4, 9}, {6, 5}, {4, 1}, {0, 0}}},
        {{{6, 0}, {0, 0}, {0, 5}, {4, 5}, {0, 5}, {0, 10}, {6, 10}}}};
    // clang-format on
    for (int index = 0; index < letters; ++index) {
        const double unit_px = height_px / 10;
        painter.drawPolyline(
            QTransform(unit_px, 0, -0.1 * unit_px, unit_px, at.x() + 9 * index * unit_px, at.y())
                .map(word[index]));
    }
}

/// Lines whose weight comes and goes. The first coast has a gap of about `gap_px`.
inline QImage outlined(const std::vector<QPolygonF>& coasts, const QColor& ink, const QColor& paper,
                       double gap_px = 0) {
    QImage picture(kSize, QImage::Format_ARGB32);
    picture.fill(paper);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const Noise pressure(Key(3), 160, 40);
    const QPointF gap = coasts.empty() ? QPointF() : coasts[0][coasts[0].size() / 3];
    for (const QPolygonF& coast : coasts) {
        for (qsizetype k = 1; k < coast.size(); ++k) {
            if (QLineF(coast[k], gap).length() >= gap_px / 2) {
                const double weight = pressure(Vec3(coast[k].x(), coast[k].y(), 0));
                painter.setPen(
                    QPen(ink, std::max(1.5, 3 + 1.3 * weight), Qt::SolidLine, Qt::RoundCap));
                painter.drawLine(coast[k - 1], coast[k]);
            }
        }
    }
    return picture;
}

/// The sheet as a phone sees it: askew on a wooden table, grainy, and lit from one side by a lamp,
/// with the soft shadow of a hand. The sheet's pixels stay where they were.
inline QImage photographed(const QImage& sheet) {
    const QPolygonF corners({{70, 88}, {1512, 46}, {1562, 1128}, {44, 1166}});
    QImage photo(sheet.size(), QImage::Format_RGB32);
    photo.fill(qRgb(104, 70, 44));
    {
        QPainter painter(&photo);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 110));
        painter.drawPolygon(corners.translated(6, 7));
        painter.setBrush(sheet);
        painter.drawPolygon(corners);
    }
    const Noise grain(Key(4), 9, 2, 0.9);
    for (int y = 0; y < photo.height(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(photo.scanLine(y));
        for (int x = 0; x < photo.width(); ++x) {
            const double lamp = 1 - 0.42 * (square(x - 350.0) + square(y - 150.0)) / square(1600.0);
            const double hand =
                smoothstep(420, 290, std::sqrt(square(x - 620.0) + square(0.8 * (y - 1250.0))));
            const bool wood = qRed(row[x]) > 2 * qBlue(row[x]);
            const double texture = wood ? 0.14 * grain(Vec3(x / 30.0, y / 2.0, 0))
                                        : (qRed(row[x]) < 200 ? 0.3 : 0.022) * grain(Vec3(x, y, 0));
            const double light = lamp * (1 - 0.3 * hand) * (1 + texture);
            const auto lit = [&](int level, double tint) {
                return std::clamp(static_cast<int>(level * light * tint), 0, 255);
            };
            row[x] = qRgb(lit(qRed(row[x]), 1), lit(qGreen(row[x]), 0.97), lit(qBlue(row[x]), 0.9));
        }
    }
    return photo;
}

/// A phone photo of a pencil sketch of `twoContinents`, with a gap in the line, a title, a name, a
/// few hills and a stray stroke.
inline QImage pencilPhoto() {
    const QColor pencil(118, 118, 124);
    QImage sheet = outlined(twoContinents(), pencil, QColor(240, 238, 232), 22);
    {
        QPainter painter(&sheet);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(pencil, 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        write(painter, {130, 1020}, 48);
        write(painter, {1070, 390}, 30, 5);
        for (const QPointF hill : {QPointF(400, 350), {440, 385}, {490, 345}, {530, 390}}) {
            painter.drawPolyline(QPolygonF(
                {hill + QPointF(-18, 12), hill - QPointF(0, 16), hill + QPointF(20, 12)}));
        }
        painter.drawLine(QPointF(760, 1010), QPointF(850, 960));
    }
    return photographed(sheet);
}

} // namespace craton::drawn
