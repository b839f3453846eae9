#include "ui/look/drawing.h"

#include <QTransform>

namespace craton {

Drawing& Drawing::line(std::initializer_list<QPointF> points) {
    path_.addPolygon(QPolygonF(QList<QPointF>(points)));
    return *this;
}

Drawing& Drawing::loop(std::initializer_list<QPointF> points) {
    line(points).path_.closeSubpath();
    return *this;
}

Drawing& Drawing::curve(const QList<QPointF>& points) {
    if (path_.isEmpty() || path_.currentPosition() != points[0]) {
        path_.moveTo(points[0]);
    }
    for (qsizetype k = 1; k + 2 < points.size(); k += 3) {
        path_.cubicTo(points[k], points[k + 1], points[k + 2]);
    }
    return *this;
}

Drawing& Drawing::oval(QPointF centre, double half_width, double half_height) {
    path_.addEllipse(centre, half_width, half_height);
    return *this;
}

Drawing& Drawing::box(const QRectF& rect) {
    path_.addRoundedRect(rect, 2.5, 2.5);
    return *this;
}

Drawing& Drawing::wave(double y) {
    return curve({{3, y}, {6, y - 4}, {9, y + 3}, {12, y}, {15, y - 4}, {18, y + 3}, {21, y}});
}

Drawing& Drawing::mirrored() {
    const QTransform mirror(-1, 0, 0, 1, kSide, 0);
    path_ = mirror.map(path_);
    washed_ = mirror.map(washed_);
    return *this;
}

Drawing& Drawing::wash(const Drawing& area) {
    washed_.addPath(area.path_);
    return *this;
}

} // namespace craton
