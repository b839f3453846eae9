#include "ui/story/lore/highlight_ink.h"

#include "ui/look/colours.h"
#include "ui/tools/marker_ink.h"

namespace craton {
namespace {

void drawHead(QPainter& painter, const Projection& view, const Polyline& line, const QColor& ink,
              double weight_px) {
    constexpr double kHeadPx = 9;
    const std::optional<QPointF> tip = line.empty() ? std::nullopt : view.positionOf(line.back());
    // Its direction is taken over some pixels, as a river's last bend may be finer than one.
    for (std::size_t k = line.size(); tip && k-- > 0;) {
        const std::optional<QPointF> tail = view.positionOf(line[k]);
        const double length_px = tail ? QLineF(*tail, *tip).length() : 0;
        if (!tail || length_px > view.size().width() / 3.0) {
            return;
        }
        if (length_px > kHeadPx) {
            const QPointF along = (*tip - *tail) / length_px;
            const QPointF across(-along.y(), along.x());
            QPainterPath head(*tip - (along + across * 0.6) * kHeadPx);
            head.lineTo(*tip);
            head.lineTo(*tip - (along - across * 0.6) * kHeadPx);
            drawInk(painter, head, ink, weight_px);
            return;
        }
    }
}

/// Beside the middle of what can be seen of its chief line.
std::optional<QPointF> labelPosition(const Projection& view, const lore::Highlight& highlight) {
    const QRectF sight = QRectF(QPointF(), view.size()).adjusted(90, 50, -90, -50);
    std::vector<QPointF> seen;
    for (const auto* lines : {&highlight.lines, &highlight.arrows}) {
        for (std::size_t k = 0; seen.empty() && k < lines->size(); ++k) {
            for (const Vec3& point : (*lines)[k]) {
                if (const auto at = view.positionOf(point); at && sight.contains(*at)) {
                    seen.push_back(*at);
                }
            }
        }
    }
    if (!seen.empty()) {
        return seen[seen.size() / 2];
    }
    return highlight.spots.empty() ? std::nullopt : view.positionOf(highlight.spots.front());
}

} // namespace

QColor skyInkOf(lore::Agent agent) {
    constexpr std::array kInks{colours::kCoral, colours::kAzure, colours::kChalk, colours::kGold};
    return kInks.at(static_cast<std::size_t>(agent));
}

const QColor& cardInkOf(lore::Agent agent) {
    const std::array inks{&colours::kWarmth, &colours::kWater, &colours::kText, &colours::kAccent};
    return *inks.at(static_cast<std::size_t>(agent));
}

void drawCause(QPainter& painter, const Projection& view, const lore::Cause& cause, Stress stress) {
    const lore::Highlight& highlight = cause.highlight;
    const bool is_stressed = stress == Stress::Stressed;
    const QColor ink = colours::faded(skyInkOf(cause.agent), stress == Stress::Dimmed ? 0.3 : 1);
    const double weight_px = is_stressed ? 2.8 : 1.9;
    if (is_stressed) {
        for (const Polyline& edge : highlight.edges) {
            painter.strokePath(pathThrough(view, edge), QPen(ink, 1.5, Qt::DashLine));
        }
    }
    for (const Polyline& line : highlight.lines) {
        drawInk(painter, pathThrough(view, line), ink, weight_px);
    }
    for (const Polyline& arrow : highlight.arrows) {
        drawInk(painter, pathThrough(view, arrow), ink, weight_px);
        drawHead(painter, view, arrow, ink, weight_px);
    }
    for (const Vec3& spot : highlight.spots) {
        if (const std::optional<QPointF> at = view.positionOf(spot)) {
            QPainterPath dot;
            dot.addEllipse(*at, 1.5, 1.5);
            drawInk(painter, dot, ink, weight_px + 1.4);
        }
    }
    if (const auto at = is_stressed ? labelPosition(view, highlight) : std::nullopt) {
        drawTag(painter, *at + QPointF(0, 22), cause.title);
    }
}

Viewpoint framing(Viewpoint from, const Vec3& point, const lore::Highlight& highlight) {
    // Beyond this the globe has turned away.
    constexpr double kFarthestRad = 1.2;
    constexpr double kClosestFramingZoom = 16;
    std::vector<Vec3> points = highlight.spots;
    for (const auto* lines : {&highlight.lines, &highlight.arrows}) {
        for (const Polyline& line : *lines) {
            points.insert(points.end(), line.begin(), line.end());
        }
    }
    std::erase_if(points,
                  [&](const Vec3& other) { return angleBetween(other, point) > kFarthestRad; });
    points.push_back(point);
    Eigen::AlignedBox3d box;
    for (const Vec3& each : points) {
        box.extend(each);
    }
    const Vec3 middle = box.center().normalized();
    double radius_rad = 1e-3;
    for (const Vec3& each : points) {
        radius_rad = std::max(radius_rad, angleBetween(each, middle));
    }
    from = from.flattened();
    from.centre = from.turn.latLonOnMap(middle);
    from.zoom = std::clamp(0.8 / radius_rad, 1.0, kClosestFramingZoom);
    return from;
}

} // namespace craton
