#include "core/atlas/drawn/curves.h"
#include "core/atlas/drawn/slopes.h"

// Mountains, volcanoes and hills.
namespace craton::drawn {
namespace {

/// A hand does not rule its lines: each leg bows a little, and corners are blunt.
QPolygonF handDrawn(const QPolygonF& knots, Key key) {
    QPolygonF line{knots.first()};
    for (qsizetype k = 1; k < knots.size(); ++k) {
        const QPointF leg = knots[k] - knots[k - 1];
        const QPointF bow = QPointF(leg.y(), -leg.x()) * key(k).uniform(-0.08, 0.08);
        const int steps = std::clamp(static_cast<int>(lengthOf(leg) / 1.1), 1, 12);
        line << arc(knots[k - 1], knots[k - 1] + leg / 2 + bow, knots[k], steps).mid(1);
    }
    return line;
}

struct Flank {
    QPolygonF line;
    /// The top of a lesser peak on it.
    std::optional<QPointF> shoulder;
};

/// From the summit to the foot: steep at first, in steps, and flaring at the end.
Flank flankOf(QPointF summit, QPointF foot, Key key, double width) {
    const int legs = width < 20 ? 3 : 5;
    const int shoulder = key("has").uniform() < 0.7 ? 1 + key("where").index(legs - 2) : -1;
    const double hollow = key("hollow").uniform(1.0, 1.3);
    const QPointF span = foot - summit;
    Flank flank;
    QPolygonF knots{summit};
    for (int leg = 1; leg < legs; ++leg) {
        const double out = (leg + key(leg)("out").uniform(-0.25, 0.2)) / legs;
        const double rise = std::pow(1 - out, hollow) + (leg % 2 == 0 ? 0.045 : -0.035) * (1 - out);
        const QPointF knot(summit.x() + span.x() * out, foot.y() - span.y() * rise);
        if (leg == shoulder) {
            const double notch = key("notch").uniform(0.1, 0.16);
            knots << knot - QPointF(span.x() * notch * 0.6, -span.y() * 0.01);
            flank.shoulder =
                knot + QPointF(span.x() * notch * 0.4, -span.y() * key("lift").uniform(0.0, 0.09));
            knots << *flank.shoulder;
        } else {
            knots << knot;
        }
    }
    flank.line = handDrawn(knots << foot, key("hand"));
    return flank;
}

/// A crest that zigzags towards the viewer.
QPolygonF spineOf(QPointF top, double drop, double sway, int legs, Key key) {
    QPolygonF knots{top};
    const int phase = key("phase").index(2);
    const double drift = key("drift").uniform(-1.0, 1.2) * sway;
    for (int leg = 1; leg <= legs; ++leg) {
        const double down = (leg + (leg < legs ? key(leg).uniform(-0.3, 0.3) : 0)) / legs;
        const double swing = ((leg + phase) % 2 == 0 ? 1 : -1) * key(leg)(1).uniform(0.45, 1.1);
        knots << top + QPointF(drift * down + sway * swing * std::min(1.0, 2 * down), -drop * down);
    }
    return handDrawn(knots, key("hand"));
}

/// The spur that runs down from a lesser peak, and a few cracks.
void markLitFace(Pen& pen, const Cut& cut, const Flank& left, const QPolygonF& face, QPointF fall) {
    const double blunt = pen.look().bluntness();
    if (left.shoulder && cut.width > 17 + 6 * blunt) {
        const QPolygonF spur = spineOf(*left.shoulder, 0.72 * left.shoulder->y(), 0.022 * cut.width,
                                       3, cut.key("spur"));
        pen.stroke(spur, {0.5, 0.38, 0.2});
        if (blunt < 0.5) {
            hatch(pen, spur, face, fall, 0.1 * cut.width, 0.65, cut.key("spur")(1));
        }
    }
    const int cracks = static_cast<int>(cut.width / (13 + 12 * blunt));
    for (int crack = 0; crack < cracks; ++crack) {
        const Key key = cut.key("crack")(crack);
        const QPointF from(-cut.width * (0.07 + 0.1 * crack + key(0).uniform(0, 0.04)),
                           cut.height * key(1).uniform(0.14, crack == 0 ? 0.42 : 0.2));
        const QPointF run = QPointF(-0.07, -0.065) * cut.width * key(2).uniform(0.7, 1.3);
        if (face.containsPoint(from, Qt::OddEvenFill)) {
            pen.stroke(arc(from, from + QPointF(0.35 * run.x(), 0.65 * run.y()), from + run, 2),
                       {0.2, 0.42, 0.15});
        }
    }
}

} // namespace

void drawMountain(Pen& pen, const Cut& cut) {
    const auto& [width, height, key, snowy, is_within, ground] = cut;
    const QPointF summit(width * key("lean").uniform(-0.1, 0.1), height);
    // A horn, a summit with a lesser one close by, or a blunt dome.
    const double form = key("form").uniform();
    const auto flank = [&](int side) {
        const QPointF foot(side * cut.width / 2, 0.02 * cut.height);
        const Key own = cut.key(side);
        const auto step = [&](double out, double down) {
            return summit +
                   QPointF(side * out * cut.width, -down * cut.height) * own(7).uniform(0.8, 1.2);
        };
        QPolygonF top{summit};
        if (form > 0.76) {
            top << step(0.05, 0.035);
        } else if (form > 0.48 && (form > 0.6 ? -1 : 1) == side && cut.width > 16) {
            top << step(0.075, 0.15) << step(0.125, 0.105);
        }
        Flank found = flankOf(top.last(), foot, own, top.size() > 2 ? 0.7 * cut.width : cut.width);
        found.line = handDrawn(top, own) + found.line.mid(1);
        return found;
    };
    const Flank left = flank(-1);
    const Flank right = flank(1);
    const QPolygonF spine =
        spineOf(summit, 1.05 * height, 0.04 * width, width < 20 ? 3 : 5, key("spine"));
    fillBody(pen, cut, reversed(left.line) + right.line, spine.last());
    washFaces(pen, cut, left.line, spine, right.line, 1);

    const double bold = std::sqrt(std::min(width, 60.0) / 24) + 0.25 * pen.look().bluntness();
    pen.stroke(left.line, {0.85 * bold, 0.7 * bold, 0.2});
    pen.stroke(right.line, {0.95 * bold, 0.85 * bold, 0.25});
    pen.stroke(spine, {0.75 * bold, 0.55 * bold, 0.2});
    const QPointF fall = unit({width / 2 - summit.x(), -1.15 * height});
    // A wash does half of the shading.
    hatch(pen, spine, reversed(right.line) + spine, fall, (pen.look().washed ? 0.4 : 0.55) * width,
          pen.look().washed ? 0.65 : 1, key("hatch"));
    markLitFace(pen, cut, left, reversed(left.line) + spine, fall);
}

void drawVolcano(Pen& pen, const Cut& cut) {
    const auto& [width, height, key, snowy, is_within, ground] = cut;
    const double rim_y = 0.58 * height;
    const double rim = 0.1 * width;
    // From the rim, at -1 on the left and 1 on the right.
    const auto gully = [&, w = width](double side, double sag) {
        return arc({side * rim, rim_y - sag}, {side * 0.21 * w, 0.3 * rim_y},
                   {side * 0.5 * w, -sag * 1.5}, 9);
    };
    const QPolygonF left = gully(-1, 0);
    const QPolygonF right = gully(1, 0);
    fillBody(pen, cut, reversed(left) + right, {0, -0.05 * height});
    washFaces(pen, cut, left, gully(0.05, 0.3 * rim), right, 1);
    const int gullies = std::max(2, static_cast<int>(0.24 * width / (pen.widthOf(0.4) + 0.6)));
    for (int k = -2; k < gullies; ++k) {
        const double side = k < 0 ? 0.3 * k : (k + 0.3) / (gullies + 0.3);
        const QPolygonF line = gully(side, 0.3 * rim * (1 - side * side));
        const int first = k < 0 ? -k - 1 : 2 * (k % 2);
        pen.stroke(line.mid(first, (k < 0 ? 5 : 8 - first) + key(k).index(3)),
                   {0.4, k < 0 ? 0.4 : 0.7, 0.15});
    }
    pen.stroke(left, {0.95, 0.8, 0.2});
    pen.stroke(right, {1.15, 1.1, 0.25});
    pen.blot(arc({-rim, rim_y}, {0, rim_y - 0.9 * rim}, {rim, rim_y}) +
             arc({rim, rim_y}, {0, rim_y + 0.6 * rim}, {-rim, rim_y}));
    const double plume = height - rim_y;
    for (const double side : {-1.0, 1.0}) {
        QPolygonF smoke;
        for (int step = 0; step <= 12; ++step) {
            const double up = step / 12.0 * (side < 0 ? 1 : 0.8);
            smoke << QPointF(
                width * (0.13 * up * up + 0.035 * std::sin(8 * up) + side * (0.025 + 0.06 * up)),
                rim_y + plume * (0.14 + 0.86 * up));
        }
        pen.stroke(smoke, {0.2, 0.55, 0.2});
    }
}

void drawHill(Pen& pen, const Cut& cut) {
    const auto& [width, height, key, snowy, is_within, ground] = cut;
    const double crown = key("crown").uniform(-0.2, 0.12);
    const double fullness = key("fullness").uniform(1.15, 1.6);
    // From -1 at the left foot to 1 at the right.
    const auto skyline = [&, w = width, h = height](double across) {
        const double off = (across - crown) / (across < crown ? 1 + crown : 1 - crown);
        return QPointF(across * w / 2, h * std::pow(std::max(0.0, 1 - off * off), fullness));
    };
    QPolygonF line;
    for (int step = 0; step <= 14; ++step) {
        line << skyline(mix(crown, step < 7 ? -0.96 : 0.96, std::abs(step / 7.0 - 1)));
    }
    const QPointF front(width * key("front").uniform(0, 0.1), -0.1 * height);
    const QPolygonF brow = arc(line[7], {front.x() + 0.16 * width, 0.6 * height}, front);
    fillBody(pen, cut, line, front);
    washFaces(pen, cut, reversed(line.first(8)), brow, line.mid(7), 0.7);
    pen.stroke(line, {0.18, 0.7 + 0.35 * pen.look().bluntness(), 0.25});
    // The shaded side is rounded by lines that follow its skyline.
    const double gap = pen.widthOf(0.36) + kHatchGapPt + 0.25;
    for (int k = 1; k * gap < 0.85 * height && k < 4; ++k) {
        const double depth = k * gap / height;
        QPolygonF echo;
        const double from = crown + 0.2 + 0.1 * k + key(k).uniform(-0.04, 0.04);
        const double to = key(k)(1).uniform(0.82, 0.95);
        for (int step = 0; step <= 4; ++step) {
            const QPointF on = skyline(mix(from, to, step / 4.0));
            echo << QPointF(on.x() * (1 - 0.85 * depth),
                            on.y() * (1 - 0.8 * depth) - 0.2 * k * gap);
        }
        pen.stroke(echo, {0.15, 0.45, 0.15});
    }
}

} // namespace craton::drawn
