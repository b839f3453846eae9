#include "core/atlas/drawn/slopes.h"

#include "core/atlas/drawn/curves.h"

namespace craton::drawn {
namespace {

/// Bare paper round a skyline, which sets it off from the lines behind.
constexpr double kHaloPt = 1.1;

/// Where a line that runs downwards first passes a height.
QPointF atHeight(const QPolygonF& line, double y) {
    for (qsizetype k = 1; k < line.size(); ++k) {
        if (line[k].y() <= y && line[k - 1].y() > y) {
            return mix(line[k - 1], line[k],
                       (line[k - 1].y() - y) / (line[k - 1].y() - line[k].y()));
        }
    }
    return y >= line.first().y() ? line.first() : line.last();
}

/// The part of a face above a height, with a ragged lower edge.
QPolygonF upperFace(const QPolygonF& flank, const QPolygonF& spine, double y, double tooth,
                    Key key) {
    const auto above = [&](const QPolygonF& line) {
        const auto end = std::ranges::find_if(line, [&](QPointF point) { return point.y() <= y; });
        return QPolygonF(line.first(end - line.begin())) << atHeight(line, y);
    };
    QPolygonF face = above(flank);
    const QPointF from = face.last();
    const QPointF span = atHeight(spine, y) - from;
    const int teeth = 1 + static_cast<int>(std::abs(span.x()) / tooth / 1.6);
    for (int k = 1; k < 2 * teeth; ++k) {
        // The notches lean with the slope.
        const double depth =
            tooth * (k % 2 == 1 ? key(k).uniform(0.3, 0.9) : -key(k).uniform(0, 0.7));
        face << from + span * k / (2 * teeth) + QPointF(std::copysign(0.8, span.x()), 1) * depth;
    }
    return face + reversed(above(spine));
}

} // namespace

QPolygonF reversed(QPolygonF line) {
    std::ranges::reverse(line);
    return line;
}

void fillBody(Pen& pen, const Cut& cut, QPolygonF skyline, QPointF front) {
    const Look& look = pen.look();
    if (look.washed) {
        pen.fill(skyline << front, cut.ground.isValid() ? cut.ground : look[MapTint::Paper]);
        return;
    }
    const double top = skyline.boundingRect().bottom();
    const double halo_pt =
        look[MapTint::Mountains] == look[MapTint::Paper] ? kHaloPt + 0.35 * look.bluntness() : 0;
    for (QPointF& point : skyline) {
        const double share = std::min(1.0, 0.25 + 3 * point.y() / top);
        point += QPointF(std::clamp(point.x() / (0.15 * top), -0.6, 0.6), 1) * halo_pt * share;
    }
    pen.fill(skyline << front, look[MapTint::Mountains]);
}

void washFaces(Pen& pen, const Cut& cut, const QPolygonF& left, const QPolygonF& spine,
               const QPolygonF& right, double depth) {
    const Look& look = pen.look();
    if (!look.washed) {
        return;
    }
    const QColor ground = cut.ground.isValid() ? cut.ground : look[MapTint::Paper];
    const QColor light = blend(look[MapTint::Paper], Qt::white, 0.2);
    const QColor shade = blend(look[MapTint::Mountains], look[MapTint::Ink], 0.08);
    const auto coat = [&](double share, const QColor& lit, const QColor& shaded) {
        const double y = share * left.first().y();
        const Key key = cut.key(qRound(100 * share));
        pen.fill(upperFace(left, spine, y, 0.06 * cut.width, key(0)), lit);
        pen.fill(upperFace(right, spine, y, 0.06 * cut.width, key(1)), shaded);
    };
    coat(0.1, blend(ground, light, 0.35), blend(ground, shade, 0.55 * depth));
    coat(0.32, blend(ground, light, 0.8), blend(ground, shade, depth));
    if (cut.snowy && depth == 1) {
        coat(0.52, blend(light, Qt::white, 0.85), blend(light, QColor(0xa4b0c0), 0.65));
    }
}

void hatch(Pen& pen, const QPolygonF& spine, const QPolygonF& face, QPointF fall, double reach,
           double weight, Key key) {
    constexpr double kStepPt = 0.9;
    const double gap =
        (pen.widthOf(0.32) + kHatchGapPt + 0.2 * pen.look().bluntness()) / std::abs(fall.x());
    const double top = spine.first().y();
    const double drop = top - spine.last().y();
    for (int row = 0; (row + 1.2) * gap < drop; ++row) {
        const double down = (row + 0.9 + key(row).uniform(-0.1, 0.1)) * gap;
        QPolygonF line{atHeight(spine, top - down)};
        QPointF heading = fall;
        while (static_cast<double>(line.size()) * kStepPt < reach) {
            const QPointF next = line.last() + heading * kStepPt;
            if (line.size() > 1 && !face.containsPoint(next, Qt::OddEvenFill)) {
                break;
            }
            line << next;
            // The slope eases towards the foot.
            heading = unit(heading + QPointF(0.3 * kStepPt / reach, 0));
        }
        const double kept = key(row)("length").uniform(0.75, 1.0);
        line.resize(std::max<qsizetype>(2, std::lround(kept * static_cast<double>(line.size()))));
        if (line.size() > 4) {
            line = {line.first(), line[line.size() / 3], line[2 * line.size() / 3], line.last()};
        }
        const double broad =
            weight * mix(1.0, 0.55, down / drop) * (1 + 1.1 * pen.look().bluntness());
        pen.stroke(line, {0.8 * broad, 0.45 * broad, 0.15});
    }
}

} // namespace craton::drawn
