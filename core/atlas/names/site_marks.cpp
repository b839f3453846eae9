#include "core/atlas/names/site_marks.h"

#include <cmath>

namespace craton {
namespace {

// All are drawn about the site, in points, with y downwards.

QPainterPath disc(double radius, QPointF centre = {}) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath loop(const QList<QPointF>& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

/// The left half of an outline, and its mirror image.
QPainterPath mirrored(QList<QPointF> corners) {
    for (qsizetype k = corners.size() - 1; k >= 0; --k) {
        corners << QPointF(-corners[k].x(), corners[k].y());
    }
    return loop(corners);
}

QPainterPath gate(double half_width, double top, double foot) {
    QPainterPath path({-half_width, foot});
    path.lineTo(-half_width, top + half_width);
    path.arcTo(-half_width, top, 2 * half_width, 2 * half_width, 180, -180);
    path.lineTo(half_width, foot);
    path.closeSubpath();
    return path;
}

QPainterPath star(double radius) {
    QPolygonF corners;
    for (int k = 0; k < 10; ++k) {
        corners << radius * (k % 2 == 0 ? 1 : 0.42) *
                       QPointF(std::sin(k * kPi / 5), -std::cos(k * kPi / 5));
    }
    return loop(corners);
}

QPainterPath walledCity() {
    QPainterPath path = mirrored({{-5.2, 3},
                                  {-5, -1.7},
                                  {-5.5, -1.7},
                                  {-4, -4.6},
                                  {-2.5, -1.7},
                                  {-3, -1.7},
                                  {-3, -0.2},
                                  {-1.3, -0.2},
                                  {-1.3, -3.6},
                                  {-1.8, -3.6},
                                  {-0.2, -6.7},
                                  {-0.2, -9}});
    path.addPath(loop({{0.2, -9}, {3, -8.2}, {0.2, -7.4}}));
    return path;
}

QPainterPath roofs() {
    return loop({{-4.4, 2.4},
                 {-4.4, 0},
                 {-2.9, -1.8},
                 {-1.5, -0.1},
                 {-1.2, -0.1},
                 {-1.2, -2.3},
                 {-1.5, -2.3},
                 {0, -6.2},
                 {1.5, -2.3},
                 {1.2, -2.3},
                 {1.2, -1.1},
                 {3.4, -1.1},
                 {4.6, 0.5},
                 {4.2, 0.5},
                 {4.2, 2.4}});
}

QPainterPath tower() {
    return mirrored({{-2.4, 2.8},
                     {-1.8, -1.3},
                     {-2.6, -2},
                     {-2.6, -4},
                     {-1.45, -4},
                     {-1.45, -3},
                     {-0.55, -3},
                     {-0.55, -4}});
}

QPainterPath brokenTower() {
    return loop({{-3, 2.6},
                 {-2.6, -3.8},
                 {-1.5, -3.8},
                 {-1.3, -2.3},
                 {-0.3, -2.7},
                 {0.3, -0.9},
                 {1.4, -0.7},
                 {1.6, 1},
                 {3, 1.4},
                 {3.4, 2.6}});
}

QPainterPath anchor() {
    QPainterPath path = disc(0.75, {0, -2.9});
    path.moveTo(0, -2.1);
    path.lineTo(0, 3);
    path.moveTo(-1.5, -1.1);
    path.lineTo(1.5, -1.1);
    path.moveTo(-2.6, 0.8);
    path.cubicTo(-2.1, 3.7, 2.1, 3.7, 2.6, 0.8);
    return path;
}

QPainterPath saddle() {
    QPainterPath path;
    for (const double side : {-1, 1}) {
        path.moveTo(-2.8, 2.3 * side);
        path.quadTo(0, -0.1 * side, 2.8, 2.3 * side);
    }
    return path;
}

std::vector<Shape> shapesOf(PlaceKind kind, const NameLook& look) {
    const auto solid = [&](const QPainterPath& path) { return Shape{path, look.sites}; };
    const auto blank = [&](const QPainterPath& path) { return Shape{path, look.paper}; };
    const auto hollow = [&](const QPainterPath& path) {
        return Shape{path, look.paper, look.sites, 0.55};
    };
    const auto stroke = [&](const QPainterPath& path) { return Shape{path, {}, look.sites, 0.7}; };
    const bool is_drawn = look.draws_mountains;
    switch (kind) {
    case PlaceKind::Capital:
        return is_drawn ? std::vector{solid(walledCity()), blank(gate(0.85, 0.7, 3.05))}
                        : std::vector{hollow(disc(3.3)), solid(star(2.8))};
    case PlaceKind::City:
        return is_drawn ? std::vector{solid(roofs()), blank(gate(0.55, 0.7, 2.45))}
                        : std::vector{hollow(disc(2.7)), solid(disc(1.45))};
    case PlaceKind::Village:
        return {hollow(disc(1.35))};
    case PlaceKind::Port:
        return {stroke(anchor())};
    case PlaceKind::Castle:
        return {solid(tower()), blank(gate(0.65, 0.8, 2.85))};
    case PlaceKind::Ruin:
        return is_drawn
                   ? std::vector{solid(brokenTower()), blank(gate(0.6, 0, 2.65).translated(-1, 0))}
                   : std::vector{solid(disc(0.85, {0, -1.5})), solid(disc(0.85, {-1.5, 1.1})),
                                 solid(disc(0.85, {1.5, 1.1}))};
    case PlaceKind::Pass:
        return {stroke(saddle())};
    case PlaceKind::Peak:
        return {solid(mirrored({{-2.5, 1.9}, {0, -2.5}}))};
    default:
        return is_drawn ? std::vector{hollow(disc(2.15)), solid(disc(0.9))}
                        : std::vector{solid(disc(1.75))};
    }
}

} // namespace

PlacedMark markOf(PlaceKind kind, QPointF at, double scale, const NameLook& look,
                  double thinnest_pt) {
    PlacedMark mark{.at = at, .shapes = shapesOf(kind, look)};
    const QTransform to_sheet = QTransform::fromTranslate(at.x(), at.y()).scale(scale, scale);
    for (Shape& shape : mark.shapes) {
        shape.path = to_sheet.map(shape.path);
        shape.line_pt = shape.line.isValid() ? std::max(shape.line_pt * scale, thinnest_pt) : 0;
        const double rim = shape.line_pt / 2;
        mark.bounds |= shape.path.boundingRect().adjusted(-rim, -rim, rim, rim);
    }
    if (look.halo.isValid()) {
        std::vector<Shape> halos;
        for (const Shape& shape : mark.shapes) {
            if (shape.fill == look.sites || shape.line.isValid()) {
                halos.push_back({shape.path, {}, look.halo, shape.line_pt + 1.3 * scale});
            }
        }
        mark.shapes.insert(mark.shapes.begin(), halos.begin(), halos.end());
    }
    return mark;
}

} // namespace craton
