#include "ui/tools/turn/zone_ink.h"

#include "ui/look/colours.h"
#include "ui/tools/marker_ink.h"
#include "ui/tools/turn/turn_tool.h"

namespace craton {
namespace {

/// Room for half a tag.
constexpr QMarginsF kTagMargins(50, 14, 50, 14);

void drawParallel(QPainter& painter, const Projection& view, const Turn& turn, double lat_deg,
                  const QColor& colour, double weight_px) {
    std::vector<Vec3> points;
    for (int lon_deg = -180; lon_deg <= 180; ++lon_deg) {
        points.push_back(turn.groundAt({lat_deg, static_cast<double>(lon_deg)}));
    }
    drawInk(painter, pathThrough(view, points), colour, weight_px);
}

/// A meridian left of the middle, where names leave the land in hand clear.
double labelLonDeg(const Projection& view, const Turn& turn) {
    const QSize size = view.size();
    for (const double share : {0.15, 0.25, 0.35, 0.4, 0.45}) {
        // The second point keeps it off a globe's rim.
        const auto point = view.pointAt({share * size.width(), size.height() / 2.0});
        if (point && view.pointAt({(share - 0.07) * size.width(), size.height() / 2.0})) {
            return turn.latLonOnMap(*point).lon_deg;
        }
    }
    return 0;
}

/// In the middle of what shows of a meridian between two latitudes.
void drawName(QPainter& painter, const Projection& view, const Turn& turn, double lon_deg,
              std::pair<double, double> lats_deg, const QString& name) {
    constexpr int kSteps = 60;
    const QRectF room = QRectF(QPointF(), view.size()) - kTagMargins;
    std::vector<QPointF> positions;
    for (int step = 0; step <= kSteps; ++step) {
        const double lat_deg = mix(lats_deg.first, lats_deg.second, 1.0 * step / kSteps);
        const auto position = view.positionOf(turn.groundAt({lat_deg, lon_deg}));
        if (position && room.contains(*position)) {
            positions.push_back(*position);
        }
    }
    if (!positions.empty()) {
        drawTag(painter, positions[positions.size() / 2], name);
    }
}

/// A flat map has no one place for a pole, which is its whole edge.
void drawPole(QPainter& painter, const Projection& view, const Vec3& pole, const QString& name) {
    const auto position = view.positionOf(pole);
    if (position && view.repeatPx() == 0) {
        drawPin(painter, *position);
        drawTag(painter, *position + QPointF(0, 14), name);
    }
}

} // namespace

QString titleOf(Zone zone) {
    const std::array titles{TurnTool::tr("Tropics"), TurnTool::tr("Temperate"),
                            TurnTool::tr("Polar")};
    return titles[static_cast<int>(zone)];
}

void drawZones(QPainter& painter, const Projection& view, const Turn& turn,
               const std::vector<ZoneBelt>& belts) {
    drawParallel(painter, view, turn, 0, colours::kChalk, 1);
    for (std::size_t outer = 1; outer < belts.size(); ++outer) {
        const bool is_icy =
            belts[outer].zone == Zone::Polar || belts[outer - 1].zone == Zone::Polar;
        for (const double side : {-1, 1}) {
            drawParallel(painter, view, turn, side * belts[outer].from_deg,
                         is_icy ? colours::kAzure : colours::kCoral, 1.8);
        }
    }
    const double lon_deg = labelLonDeg(view, turn);
    drawName(painter, view, turn, lon_deg, {0, 0}, TurnTool::tr("Equator"));
    for (const auto& [zone, from_deg, to_deg] : belts) {
        for (const double side : {-1, 1}) {
            drawName(painter, view, turn, lon_deg, {side * from_deg, side * to_deg}, titleOf(zone));
        }
    }
    drawPole(painter, view, turn.toGround(Vec3::UnitZ()), TurnTool::tr("North pole"));
    drawPole(painter, view, turn.toGround(-Vec3::UnitZ()), TurnTool::tr("South pole"));
}

} // namespace craton
