#include "core/atlas/pages/compass_rose.h"

namespace craton {
namespace {

constexpr double kRadiusPt = 38;

// As shares of the radius.
constexpr double kRingOutside = 0.70;
constexpr double kRingInside = 0.61;
constexpr double kLilyHeight = 0.46;

QPointF bearing(double heading_deg, double length) {
    return length * QPointF(std::sin(radians(heading_deg)), -std::cos(radians(heading_deg)));
}

QPainterPath disc(double radius) {
    QPainterPath path;
    path.addEllipse(QPointF(), radius, radius);
    return path;
}

void addRing(Ornament& rose, const Burin& burin, double radius) {
    constexpr double kDivisionDeg = 360.0 / 32;
    rose.items.emplace_back(burin.hollow(disc(kRingOutside * radius)));
    QPainterPath dark;
    for (int division = 0; division < 32; division += 2) {
        QPolygonF sector;
        for (const double share : {0.0, 0.5, 1.0}) {
            const double heading_deg = (division + share) * kDivisionDeg;
            sector.append(bearing(heading_deg, kRingOutside * radius));
            sector.prepend(bearing(heading_deg, kRingInside * radius));
        }
        dark.addPath(pathOf(sector));
    }
    rose.items.emplace_back(burin.solid(dark));
    rose.items.emplace_back(burin.line(disc(kRingInside * radius)));
}

/// Each point is a ridge, lit on one side.
void addPoints(Ornament& rose, const Burin& burin, double first_deg, int count, double length,
               double shoulder) {
    QPainterPath whole;
    QPainterPath shaded;
    const double apart_deg = 360.0 / count;
    for (int point = 0; point < count; ++point) {
        const double heading_deg = first_deg + point * apart_deg;
        const QPointF tip = bearing(heading_deg, length);
        const QPointF right = bearing(heading_deg + apart_deg / 2, shoulder);
        whole.addPath(
            pathOf({{QPointF(), bearing(heading_deg - apart_deg / 2, shoulder), tip, right}}));
        shaded.addPath(pathOf({{QPointF(), tip, right}}));
    }
    whole.setFillRule(Qt::WindingFill);
    rose.items.emplace_back(burin.hollow(whole));
    rose.items.emplace_back(burin.solid(shaded));
}

/// One unit high, standing on the origin.
QPainterPath lily() {
    QPainterPath half({0, -1});
    half.cubicTo(0.06, -0.88, 0.17, -0.78, 0.16, -0.64);
    half.cubicTo(0.15, -0.52, 0.06, -0.42, 0.045, -0.27);
    half.lineTo(0.075, -0.27);
    half.cubicTo(0.10, -0.46, 0.22, -0.62, 0.36, -0.58);
    half.cubicTo(0.50, -0.53, 0.50, -0.33, 0.35, -0.27);
    half.cubicTo(0.38, -0.36, 0.34, -0.43, 0.27, -0.42);
    half.cubicTo(0.20, -0.41, 0.17, -0.34, 0.16, -0.27);
    half.lineTo(0.21, -0.27);
    half.lineTo(0.21, -0.19);
    half.lineTo(0.13, -0.19);
    half.cubicTo(0.14, -0.12, 0.19, -0.08, 0.25, -0.08);
    half.cubicTo(0.18, 0.0, 0.09, -0.04, 0.06, -0.13);
    half.cubicTo(0.07, -0.07, 0.03, -0.02, 0, 0.03);
    half.connectPath(QTransform::fromScale(-1, 1).map(half).toReversed());
    half.closeSubpath();
    return half;
}

} // namespace

Ornament compassRose(const Burin& burin) {
    const double radius = kRadiusPt * burin.scale;
    Ornament rose;
    addRing(rose, burin, radius);
    // In a small rose the printer's finest line would fill the least points in.
    if (radius > 36 * burin.fine_pt) {
        addPoints(rose, burin, 22.5, 8, 0.55 * radius, 0.24 * radius);
    }
    addPoints(rose, burin, 45, 4, 0.80 * radius, 0.17 * radius);
    addPoints(rose, burin, 0, 4, 1.05 * radius, 0.20 * radius);
    rose.items.emplace_back(burin.hollow(disc(0.055 * radius)));

    const double height = kLilyHeight * radius;
    const QPainterPath north =
        QTransform::fromTranslate(0, -1.09 * radius).scale(height, height).map(lily());
    // The paper round it sets it off from a dark sea.
    rose.items.emplace_back(Shape{north, burin.paper, burin.paper, 2 * burin.fine_pt});
    rose.items.emplace_back(burin.solid(north));

    const double top = 1.16 * radius + height;
    rose.outline << bearing(-9, top) << bearing(9, top);
    for (int heading_deg = 60; heading_deg <= 300; heading_deg += 30) {
        rose.outline << bearing(heading_deg, 1.12 * radius);
    }
    return rose;
}

} // namespace craton
