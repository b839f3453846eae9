#include "ui/tools/strokes/stroke_ink.h"

#include "core/strokes/stroke_shape.h"
#include "core/strokes/trace.h"
#include "ui/look/colours.h"
#include "ui/tools/marker_ink.h"

namespace craton {
namespace {

/// A longer piece of a line would not look like a great circle.
constexpr double kLongestPieceRad = 0.04;
constexpr double kThinnestPx = 2;

struct Dab {
    Vec3 at;
    double radius_rad;
};

std::vector<Dab> dabsOf(const Stroke& stroke, double radius_rad, double least_rad) {
    const Polyline line = lineOf(stroke);
    const auto radius_at = [&](std::size_t index) {
        const double pressure = stroke.pressures.empty() ? 1 : stroke.pressures[index];
        return std::max(radius_rad * widthShareAt(pressure), least_rad);
    };
    std::vector<Dab> dabs{{line.front(), radius_at(0)}};
    for (std::size_t k = 1; k < line.size(); ++k) {
        const Polyline piece = respaced(std::span(line).subspan(k - 1, 2), kLongestPieceRad);
        for (std::size_t step = 1; step < piece.size(); ++step) {
            const double share = static_cast<double>(step) / static_cast<double>(piece.size() - 1);
            dabs.push_back({piece[step], mix(radius_at(k - 1), radius_at(k), share)});
        }
    }
    return dabs;
}

/// The outline of the ground that the brush covers from one dab to the next, as far as it is in
/// sight. It stays in one piece where a flat map wraps round.
QPolygonF capsuleOf(const Projection& view, const Dab& from, const Dab& to) {
    const double radius_px = to.radius_rad / view.radiansPerPixel();
    const int steps = std::clamp(static_cast<int>(2.2 * std::sqrt(radius_px)), 4, 40);
    const Vec3 pole = from.at.cross(to.at);
    const Vec3 left = pole.norm() > 1e-9 ? pole.normalized() : northAt(from.at);
    QPolygonF outline;
    for (const auto& [dab, sign] : {std::pair(from, 1.0), std::pair(to, -1.0)}) {
        const Vec3 back = dab.at.cross(left);
        for (int step = 0; step <= steps; ++step) {
            const double angle = kPi * step / steps;
            const Vec3 way = (left * std::cos(angle) + back * std::sin(angle)) * sign;
            if (auto seen = view.positionOf(travel(dab.at, way, dab.radius_rad))) {
                if (view.repeatPx() > 0 && !outline.empty()) {
                    const double last_x = outline.back().x();
                    seen->setX(last_x + std::remainder(seen->x() - last_x, view.repeatPx()));
                }
                outline << *seen;
            }
        }
    }
    return outline;
}

/// A flat map stretches an outline that holds a pole along the whole of its edge.
void closeRoundPole(const Projection& view, const Vec3& centre, QPolygonF& outline) {
    const double span_px = outline.back().x() - outline.front().x();
    const auto middle = view.positionOf(centre);
    if (view.repeatPx() <= 0 || std::abs(span_px) < view.repeatPx() / 2 || !middle) {
        return;
    }
    const QPointF end = outline.front() + QPointF(std::copysign(view.repeatPx(), span_px), 0);
    const double way = middle->y() < outline.boundingRect().center().y() ? -1 : 1;
    double edge_y = middle->y();
    for (int step = 0; step < view.size().height() && view.pointAt({end.x(), edge_y}); ++step) {
        edge_y += way;
    }
    outline << end << QPointF(end.x(), edge_y) << QPointF(outline.front().x(), edge_y);
}

std::vector<QPolygonF> capsulesInSight(const Projection& view, const std::vector<Dab>& dabs) {
    const QRectF screen(QPointF(), view.size());
    const int copies = view.repeatPx() > 0 ? 1 : 0;
    std::vector<QPolygonF> capsules;
    for (std::size_t k = dabs.size() > 1 ? 1 : 0; k < dabs.size(); ++k) {
        QPolygonF outline = capsuleOf(view, dabs[k > 0 ? k - 1 : 0], dabs[k]);
        if (outline.size() < 3) {
            continue;
        }
        closeRoundPole(view, dabs[k].at, outline);
        for (int copy = -copies; copy <= copies; ++copy) {
            QPolygonF shifted = outline.translated(copy * view.repeatPx(), 0);
            if (shifted.boundingRect().intersects(screen)) {
                capsules.push_back(std::move(shifted));
            }
        }
    }
    return capsules;
}

} // namespace

QColor colourOf(const Stroke& stroke) {
    const Brush* const brush = brushNamed(stroke.tool);
    return brush ? QColor::fromRgb(brush->colour) : colours::kChalk;
}

void drawBand(QPainter& painter, const Projection& view, const Stroke& stroke, double planet_km,
              double wash) {
    const std::vector<QPolygonF> capsules = capsulesInSight(
        view, dabsOf(stroke, stroke.radius_km / planet_km, kThinnestPx * view.radiansPerPixel()));
    QRectF bounds;
    for (const QPolygonF& capsule : capsules) {
        bounds |= capsule.boundingRect().adjusted(-4, -4, 4, 4);
    }
    const QRect box = (bounds & QRectF(QPointF(), view.size())).toAlignedRect();
    if (box.isEmpty()) {
        return;
    }
    // On a sheet of its own, each coat replaces the last, so overlaps leave no mark.
    const double scale = painter.deviceTransform().m11();
    QImage sheet(box.size() * scale, QImage::Format_ARGB32_Premultiplied);
    sheet.setDevicePixelRatio(scale);
    sheet.fill(Qt::transparent);
    QPainter ink(&sheet);
    ink.setRenderHint(QPainter::Antialiasing);
    ink.setCompositionMode(QPainter::CompositionMode_Source);
    ink.translate(-box.topLeft());
    const auto coat = [&](const QPen& pen, const QBrush& fill) {
        ink.setPen(pen);
        ink.setBrush(fill);
        for (const QPolygonF& capsule : capsules) {
            ink.drawPolygon(capsule);
        }
    };
    const QColor colour = colourOf(stroke);
    coat(QPen(colours::faded(colours::kSpace, 0.45), 5, Qt::SolidLine, Qt::FlatCap), Qt::NoBrush);
    coat(QPen(colour.lighter(165), 2.8, Qt::SolidLine, Qt::FlatCap), Qt::NoBrush);
    coat(Qt::NoPen, colours::faded(colour, wash));
    ink.end();
    painter.drawImage(box.topLeft(), sheet);
}

void drawSpine(QPainter& painter, const Projection& view, const Stroke& stroke) {
    Polyline points;
    for (const Dab& dab : dabsOf(stroke, 0, 0)) {
        points.push_back(dab.at);
    }
    drawInk(painter, pathThrough(view, points), colours::faded(colours::kChalk, 0.85), 1.2);
}

void drawHandle(QPainter& painter, QPointF at, const QColor& colour, bool lit) {
    const double radius_px = lit ? 6 : 4;
    QPainterPath path;
    path.addEllipse(at, radius_px, radius_px);
    drawInk(painter, path, colours::kChalk, 2.4);
    painter.fillPath(path, lit ? colours::kChalk : colour.darker(120));
}

} // namespace craton
