#include "core/atlas/pages/cartouche.h"

#include "core/atlas/sheet/lettering.h"

namespace craton {
namespace {

constexpr double kTitlePt = 19;
// These are in ems of the title.
constexpr double kTracking = 0.06;
constexpr double kLeading = 1.18;
constexpr double kSidePadding = 1.0;
constexpr double kScrollWidth = 0.85;

double widthEm(const QString& line, const QFont& font) {
    const TextMeasure measure = measureText(line, font);
    return measure.width_em + measure.gaps * kTracking;
}

QStringList wrapped(const QStringList& words, const QFont& font, double widest_em) {
    QStringList lines;
    for (const QString& word : words) {
        if (!lines.isEmpty() && widthEm(lines.back() + ' ' + word, font) <= widest_em) {
            lines.back() += ' ' + word;
        } else {
            lines << word;
        }
    }
    return lines;
}

/// As few lines as will do, as nearly of one length as can be.
QStringList balanced(const QString& title, const QFont& font, double widest_em) {
    const QStringList words = title.simplified().split(' ');
    QStringList lines = wrapped(words, font, widest_em);
    for (int step = 1; lines.size() > 1 && step < 12; ++step) {
        const QStringList narrower = wrapped(words, font, widest_em * (1 - 0.05 * step));
        if (narrower.size() > lines.size()) {
            break;
        }
        lines = narrower;
    }
    return lines;
}

/// A stroke that swells from the origin, runs `length` along x, and ends in a curl of `curl`.
QPainterPath scroll(double length, double curl) {
    QPainterPath path({0, 0});
    const QPointF eye(length - curl, -curl);
    path.cubicTo(0.25 * length, -1.9 * curl, 0.55 * length, 0, eye.x(), 0);
    constexpr int kSteps = 30;
    for (int step = 1; step <= kSteps; ++step) {
        const double turns = 1.2 * step / kSteps;
        const double radius = curl * (1 - 0.68 * turns);
        path.lineTo(eye + radius * QPointF(std::sin(2 * kPi * turns), std::cos(2 * kPi * turns)));
    }
    return path;
}

QPainterPath lozenge(QPointF centre, double half_width, double half_height) {
    const QPointF across(half_width, 0);
    const QPointF down(0, half_height);
    return pathOf({{centre - across, centre - down, centre + across, centre + down}});
}

/// A pair of scrolls with a bud between them, along one side. `place` has the side along x, with
/// -y outwards.
void addCrest(Ornament& title, const Burin& burin, const QTransform& place, double length,
              double em) {
    const double curl = 0.24 * em;
    QPainterPath scrolls = scroll(length, curl);
    scrolls.addPath(QTransform::fromScale(-1, 1).map(scrolls));
    scrolls = place.map(scrolls.translated(0, -1.5 * burin.fine_pt));
    const QPainterPath bud = place.map(lozenge({0, -0.47 * em}, 0.11 * em, 0.3 * em));
    title.items.emplace_back(Shape{scrolls, {}, burin.paper, 3 * burin.fine_pt});
    title.items.emplace_back(Shape{bud, burin.paper, burin.paper, 2 * burin.fine_pt});
    title.items.emplace_back(burin.line(scrolls, 1.15));
    title.items.emplace_back(burin.solid(bud));
}

} // namespace

Ornament cartouche(const QString& title, const Burin& burin, double widest_pt) {
    constexpr int kMostLines = 3;
    double em = kTitlePt * burin.scale;
    QStringList lines;
    double text_em = 0;
    for (;; em = std::max(0.92 * em, burin.type_pt)) {
        const double room_em = widest_pt / em - 2 * (kSidePadding + kScrollWidth);
        lines = balanced(title, burin.roman, room_em);
        text_em = 0;
        for (const QString& line : lines) {
            text_em = std::max(text_em, widthEm(line, burin.roman));
        }
        if ((text_em <= room_em && lines.size() <= kMostLines) || em <= burin.type_pt) {
            break;
        }
    }
    const double text_height = (0.68 + kLeading * static_cast<double>(lines.size() - 1)) * em;
    const QSizeF half((text_em / 2 + kSidePadding) * em, text_height / 2 + 0.78 * em);
    const QRectF panel(-half.width(), -half.height(), 2 * half.width(), 2 * half.height());

    Ornament ornament;
    const double along = std::min(0.55 * half.width(), 3.2 * em);
    const double beside = std::min(half.height() - 0.38 * em, 1.6 * em);
    for (int side = 0; side < 4; ++side) {
        const bool level = side % 2 == 0;
        const QTransform place =
            QTransform().rotate(90 * side).translate(0, level ? -half.height() : -half.width());
        addCrest(ornament, burin, place, level ? along : beside, level ? em : 0.8 * em);
    }
    const double inset = std::max(0.15 * em, 3 * burin.fine_pt);
    ornament.items.emplace_back(burin.hollow(plaque(panel, 0.36 * em), 2));
    ornament.items.emplace_back(
        burin.line(plaque(panel.adjusted(inset, inset, -inset, -inset), 0.36 * em + 0.1 * inset)));
    double baseline = 0.64 * em - text_height / 2;
    for (const QString& line : lines) {
        ornament.items.emplace_back(
            burin.write(line, burin.roman, em, {0, baseline}, kTracking * em));
        baseline += kLeading * em;
    }
    // Close round the scrolls, so that no more of the map is lost than they hide.
    const double w = half.width();
    const double h = half.height();
    const QPolygonF quarter({{0, h + kScrollWidth * em},
                             {0.3 * em, h + 0.55 * em},
                             {along, h + 0.6 * em},
                             {along + 0.2 * em, h + inset},
                             {w + inset, h + inset},
                             {w + 0.5 * em, beside},
                             {w + 0.45 * em, 0.25 * em},
                             {w + 0.7 * em, 0}});
    QPolygonF side = quarter;
    std::ranges::reverse_copy(QTransform::fromScale(1, -1).map(quarter), std::back_inserter(side));
    ornament.outline = QPolygonF(side + QTransform::fromScale(-1, -1).map(side));
    return ornament;
}

} // namespace craton
