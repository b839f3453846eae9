#include "core/atlas/drawn/curves.h"
#include "core/atlas/drawn/figures.h"

// Trees, and the marks of open ground.
namespace craton::drawn {
namespace {

constexpr double kLeafLinePt = 0.4;

/// No two trees are quite the same green.
QColor foliage(const Look& look, Key key, const QColor& cast, double share) {
    if (!look.washed) {
        return look[MapTint::Woods];
    }
    return blend(blend(look[MapTint::Woods], cast, share), look[MapTint::Paper],
                 key("green").uniform(0, 0.3));
}

/// Blades that fan out from the ground.
void tuft(Pen& pen, QPointF root, double spread, double height, Key key) {
    const int blades =
        pen.look().bluntness() > 0.5 ? 3 : 3 + key("blades").index(spread > 4 ? 3 : 2);
    for (int blade = 0; blade < blades; ++blade) {
        const double side = 2.0 * blade / (blades - 1) - 1;
        const double tall = height * (1 - 0.42 * side * side) * key(blade).uniform(0.75, 1);
        const QPointF from = root + QPointF(0.32 * spread * side, 0);
        pen.stroke(arc(from, from + QPointF(0.03 * spread * side, 0.6 * tall),
                       from + QPointF(0.18 * spread * side, tall), 2),
                   {0.42, 0.32, 0.15});
    }
}

void level(Pen& pen, double from_x, double to_x, double y) {
    pen.stroke({QPointF(from_x, y), QPointF((from_x + to_x) / 2, y), QPointF(to_x, y)},
               {0.2, 0.42, 0.2});
}

} // namespace

void drawConifer(Pen& pen, const Cut& cut) {
    const auto& [width, height, key, snowy, is_within, ground] = cut;
    const double skirt = 0.15 * height;
    const QPointF tip(width * key("lean").uniform(-0.06, 0.06), height);
    const auto side = [&, w = width, h = height, k = key](int way) {
        QPolygonF edge{tip};
        for (int tier = 1; tier <= 3; ++tier) {
            const double y = mix(h, skirt, tier / 3.0 + 0.04 * (3 - tier));
            const double x =
                way * w / 2 * (0.2 + 0.8 * tier / 3) * k(way)(tier).uniform(0.88, 1.05);
            edge << QPointF(x, y - 0.025 * h) << QPointF(tier < 3 ? 0.52 * x : 0, y + 0.015 * h);
        }
        return edge;
    };
    QPolygonF left = side(-1);
    std::ranges::reverse(left);
    const QPolygonF right = side(1);
    QPainterPath crown;
    crown.addPolygon(left + right.mid(1));
    crown.closeSubpath();
    pen.stroke({QPointF(0, 0.3), QPointF(0, skirt + 0.4)}, {0.75, 0.7, 0.7});
    pen.outline(crown, foliage(pen.look(), key, QColor(0x4c7a68), 0.45), 0.9 * kLeafLinePt);
    const double edge = 0.02 * pen.look().bluntness() * width;
    pen.blot(right.first(6) + QPolygonF{QPointF(0.08 * width + edge, skirt),
                                        QPointF(0.12 * width + edge, 0.5 * height)});
}

void drawBroadleaf(Pen& pen, const Cut& cut) {
    const auto& [width, height, key, snowy, is_within, ground] = cut;
    const double blunt = pen.look().bluntness();
    const double radius_y = 0.41 * height;
    const QPointF centre(0, height - radius_y);
    const int lobes = (blunt > 0.5 ? 6 : 7) + key("lobes").index(2);
    // A broad nib would fill in shallow notches.
    const double notch = 0.82 - 0.035 * blunt;
    const double bulge = 1.1 + 0.02 * blunt;
    const double phase = key("phase").uniform();
    const auto round = [&, w = width, k = key](double lobe, double out) {
        const double angle = 2 * kPi * (lobe + phase) / lobes;
        // The underside is flatter.
        const double y = std::sin(angle) * (std::sin(angle) < 0 ? 0.82 : 1);
        const double swell = k(static_cast<int>(lobe + 0.25) % lobes).uniform(0.86, 1.08);
        return centre + QPointF(std::cos(angle) * w / 2, y * radius_y) * out * swell;
    };
    QPainterPath crown(round(0, notch));
    for (int lobe = 0; lobe < lobes; ++lobe) {
        crown.cubicTo(round(lobe + 0.12, bulge), round(lobe + 0.88, bulge), round(lobe + 1, notch));
    }
    crown.closeSubpath();
    if (!is_within) {
        pen.stroke({QPointF(0, 0.3), QPointF(width * key("lean").uniform(-0.04, 0.04), centre.y())},
                   {0.75, 0.6, 0.6});
    }
    const QColor green = foliage(pen.look(), key, QColor(0xb0b060), 0.2);
    // The shade is the crown again, a little down and to the right.
    const QPointF fall = QPointF(0.065, is_within ? -0.05 : -0.09) * width * (1 + 0.45 * blunt);
    if (!is_within || blunt < 0.5 || key("shade").uniform() < 0.4) {
        pen.outline(crown.translated(fall), pen.look()[MapTint::Ink], 0);
    }
    pen.outline(crown, green, kLeafLinePt);
    // Short strokes round the shaded side.
    const double gap = (pen.widthOf(0.28) + 0.6) / width;
    for (int k = 0; k < 3 && blunt < 0.5; ++k) {
        const QPointF from =
            centre + QPointF(0.36 - 0.75 * k * gap, 0.08 - 1.15 * k * gap + 0.03 * k * k) * width;
        pen.stroke({from, from - QPointF(0.09, 0.16) * width * key(k)(2).uniform(0.7, 1.1)},
                   {0.3, 0.3, 0.25});
    }
}

void drawPalm(Pen& pen, const Cut& cut) {
    const auto& [width, height, key, snowy, is_within, ground] = cut;
    const double lean = width * key("lean").uniform(-0.16, 0.16);
    const QPointF heart(lean / 2, 0.72 * height);
    pen.stroke(arc({-lean / 2, 0.3}, {-lean * 0.6, 0.4 * height}, heart), {0.95, 0.65, 0.5});
    // Where each frond ends, from the heart.
    for (const QPointF tip : {QPointF(-0.33, -0.3), QPointF(-0.48, -0.04), QPointF(-0.27, 0.25),
                              QPointF(0.2, 0.28), QPointF(0.48, 0.0), QPointF(0.35, -0.28)}) {
        const QPointF reach = tip * width * key(qRound(100 * tip.x())).uniform(0.88, 1.05);
        const QPointF bend(0.55 * reach.x(), 0.45 * reach.y() + 0.17 * width);
        pen.stroke(arc(heart, heart + bend, heart + reach), {0.3, 0.115 * width, 0.15});
    }
}

void drawMarsh(Pen& pen, const Cut& cut) {
    const auto& [width, height, key, snowy, is_within, ground] = cut;
    const double gap = pen.widthOf(0.3) + 0.85;
    const double shift = width * key("shift").uniform(-0.12, 0.12);
    tuft(pen, {shift, gap}, 0.5 * width, height - 0.6 * gap, key("reeds"));
    level(pen, -width / 2, width / 2, gap);
    level(pen, -width * key(1).uniform(0.1, 0.36), width * key(2).uniform(0.1, 0.36), 0);
}

void drawGrass(Pen& pen, const Cut& cut) {
    tuft(pen, {0, 0}, cut.width, cut.height, cut.key);
}

void drawDune(Pen& pen, const Cut& cut) {
    const auto& [width, height, key, snowy, is_within, ground] = cut;
    // The least are only a scatter of stones.
    if (width < 9) {
        for (int stone = 0; stone < 4; ++stone) {
            pen.dot({width * ((stone + key(stone).uniform(0.2, 0.8)) / 4 - 0.5),
                     height * (stone % 2 + key(stone)(1).uniform(-0.4, 0.4))},
                    key(stone)(2).uniform(0.45, 0.75));
        }
        return;
    }
    // A long back rises to the crest, which then curls towards the viewer.
    const QPointF crest(width * key("crest").uniform(0.02, 0.16), height);
    const QPointF knee(crest.x() - 0.3 * width, 0.55 * height);
    const QPointF elbow(crest.x() + 0.1 * width, 0.55 * height);
    const QPolygonF back = arc({-width / 2, 0.2 * height}, {-0.36 * width, 0.2 * height}, knee) +
                           arc(knee, crest - QPointF(0.14 * width, -0.06 * height), crest).mid(1);
    const QPolygonF lee =
        arc(crest, crest + QPointF(0.07 * width, -0.1 * height), elbow, 3) +
        arc(elbow, {crest.x() + 0.15 * width, 0.1 * height}, {width / 2, 0.05 * height}).mid(1);
    pen.stroke(back + lee.mid(1), {0.12, 0.6, 0.15});
    // The sand is stippled under the crest, and thins out along the back.
    const double spacing = pen.widthOf(0.4) + 0.6;
    QPolygonF grains;
    for (int k = 0; k < 3 * width; ++k) {
        const double from_crest = square(key(k)(0).uniform());
        const double below = key(k)(1).uniform() * (1 - from_crest) * 0.95 * height;
        const QPointF at =
            back[static_cast<int>(10.9 - 7 * from_crest)] +
            QPointF(width * key(k)(2).uniform(0, 0.05) + 0.6 * below, -spacing - below);
        if (std::ranges::none_of(grains, [&](QPointF grain) {
                return lengthOf(grain - at) < spacing * (1 + 0.9 * below / height + from_crest);
            })) {
            grains << at;
            pen.dot(at, 0.42);
        }
    }
}

void drawIce(Pen& pen, const Cut& cut) {
    const auto& [width, height, key, snowy, is_within, ground] = cut;
    constexpr int kCorners = 6;
    const double thickness = 0.22 * height;
    QPolygonF slab;
    for (int corner = 0; corner < kCorners; ++corner) {
        const double angle = 2 * kPi * (corner + key(corner).uniform(-0.3, 0.3)) / kCorners;
        slab << QPointF(std::cos(angle) * width / 2, std::sin(angle) * 0.4 * height) *
                        key(corner)(1).uniform(0.68, 1) +
                    QPointF(0, 0.6 * height);
    }
    QPainterPath top;
    top.addPolygon(slab);
    top.closeSubpath();
    const Look& look = pen.look();
    pen.blot(slab.translated(0.25 * thickness, -thickness));
    pen.outline(top, blend(look[MapTint::Paper], Qt::white, look.washed ? 0.6 : 0), 0.36);
}

} // namespace craton::drawn
