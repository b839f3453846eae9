#include "core/atlas/drawn/shores.h"

#include "core/atlas/drawn/curves.h"

namespace craton::drawn {
namespace {

constexpr double kLitCoastPt = 0.62;
constexpr double kShadedCoastPt = 1.35;

struct Ripple {
    double offshore_pt;
    double width_pt;
    /// In deviations of the noise that lifts the pen: at 0 half of the line is left out.
    double unbroken;
    double dash_pt;
};
constexpr std::array<Ripple, 8> kRipples{{{1.9, 0.36, 2.6, 22},
                                          {3.9, 0.32, 1.15, 16},
                                          {6.6, 0.28, 0.35, 11},
                                          {10.4, 0.25, -0.45, 8},
                                          {16.5, 0.25, -0.6, 8},
                                          {21.5, 0.25, -0.8, 8},
                                          {27, 0.25, -1, 8},
                                          {33, 0.25, -1.2, 8}}};

void strokeRun(Pen& pen, const QPolygonF& line, Run run, double width_pt) {
    constexpr double kTaperSteps = 5;
    const bool is_ring = run.count() == line.size() && line.isClosed();
    std::vector<double> widths_pt;
    for (int k = 0; k < run.count(); ++k) {
        const double inside = is_ring ? 1 : std::min(k, run.count() - 1 - k) / kTaperSteps;
        widths_pt.push_back(width_pt * std::min(1.0, 0.4 + 0.6 * inside));
    }
    pen.stroke(line.mid(run.first, run.count()), widths_pt);
}

void dotRun(Pen& pen, const QPolygonF& line, Run run, int steps) {
    for (int k = run.first; k + 1 < run.end; k += steps) {
        pen.dot(line[k], 0.7);
    }
}

} // namespace

void drawShores(Pen& pen, const Survey& survey, const Plane& room_pt) {
    const QPointF to_light = unit({-0.6, -0.8});
    const double lit_pt = kLitCoastPt + 0.45 * pen.look().bluntness();
    const double shaded_pt = kShadedCoastPt + 0.6 * pen.look().bluntness();
    for (const QPolygonF& shore : survey.shores) {
        // A heavy line would swallow an islet.
        const double bulk = shore.isClosed() ? smoothstep(0, 70, lengthOf(shore)) : 1;
        const QPolygonF even = smoothed(shore, 8);
        QPolygonF line = shore;
        std::vector<double> widths_pt;
        for (qsizetype k = 0; k < shore.size(); ++k) {
            const QPointF along =
                unit(even[std::min(k + 1, even.size() - 1)] - even[std::max<qsizetype>(k - 1, 0)]);
            // The contours keep the land on their right.
            const QPointF inland(-along.y(), along.x());
            const double shade = smoothstep(-0.5, 1, QPointF::dotProduct(inland, to_light));
            // It would choke an inlet or a spit, too.
            const double elbow_pt = std::min(survey.inland_pt.at(even[k] + 4 * inland),
                                             -survey.inland_pt.at(even[k] - 4 * inland));
            const double open = smoothstep(0, 3.5, elbow_pt) * mix(0.3, 1.0, bulk);
            const double wanted_pt = mix(lit_pt, shaded_pt, (0.25 + 0.75 * shade) * open);
            widths_pt.push_back(k == 0 ? wanted_pt : mix(widths_pt.back(), wanted_pt, 0.25));
        }
        const auto is_clear = [&](int k) { return room_pt.at(line[k]) > 0.7; };
        for (const Run run : runsOf(line.size(), 3, is_clear)) {
            pen.stroke(line.mid(run.first, run.count()),
                       std::span(widths_pt).subspan(run.first, run.count()));
        }
    }
}

void drawRipples(Pen& pen, const Survey& survey, const Plane& room_pt) {
    const Look& look = pen.look();
    const double blunt = look.bluntness();
    const auto count = std::lround((4 - blunt) * look[MapWeight::Ripples]);
    // Round a world's many coasts they keep closer.
    const double spread = (1 + 0.5 * blunt) * mix(1.0, 0.8, smoothstep(5, 40, survey.km_per_pt));
    Plane offshore_pt = planeOf(survey.land.mesh, [&](int node) {
        return survey.lake[node] > 0 ? 0 : -std::clamp(survey.inland_pt[node], -60.0F, 2.0F);
    });
    for (int number = 0; number < count; ++number) {
        const Ripple& ripple = kRipples[number];
        offshore_pt = blurred(std::move(offshore_pt), 0.7 + 0.3 * std::min(number, 3));
        const Plane lift = patchesOf(survey, Key(number)("ripples"), ripple.dash_pt * 1.6);
        // A broad nib cannot draw a fainter line, so it breaks the line sooner, and then dots it.
        const bool is_dotted = blunt > 0.5 && number > 0;
        const double unbroken =
            is_dotted ? ripple.unbroken + 0.3 : mix(ripple.unbroken, 1.1, blunt);
        const auto level = static_cast<float>(ripple.offshore_pt * spread);
        for (const QPolygonF& contour : contoursOf(offshore_pt, level)) {
            // Rings round a speck of land would make a target of it.
            if (lengthOf(contour) < (number == 0 ? 14 : 2 * kPi * (level + 2.6))) {
                continue;
            }
            const QPolygonF line = smoothed(respaced(contour, 1), 2);
            const auto is_drawn = [&](int k) {
                return lift.at(line[k]) < unbroken && room_pt.at(line[k]) > 1 &&
                       survey.plotAt(line[k]).frozen < (number == 0 ? 2 : 0.5F);
            };
            for (const Run run : runsOf(line.size(), 4, is_drawn)) {
                if (is_dotted) {
                    dotRun(pen, line, run, number + 1);
                } else {
                    strokeRun(pen, line, run, ripple.width_pt);
                }
            }
        }
    }
}

void drawLakes(Pen& pen, const Survey& survey, const Plane& room_pt) {
    const Mesh& mesh = survey.lake.mesh;
    const QRectF bounds = mesh.bounds();
    const double gap_pt = pen.widthOf(0.3) + 1.15 + 0.4 * pen.look().bluntness();
    const Plane reach = patchesOf(survey, Key(0)("lakes"), 14);
    for (int row = 0; row * gap_pt < bounds.height(); ++row) {
        const auto position = [&](int column) {
            return bounds.topLeft() + QPointF(column * mesh.step_pt, row * gap_pt);
        };
        const auto is_drawn = [&](int column) {
            const QPointF at = position(column);
            if (survey.lake[mesh.nearest(at)] == 0) {
                return false;
            }
            const double offshore_pt = -survey.inland_pt.at(at);
            return offshore_pt > 1.2 - 0.9 * pen.look().bluntness() && room_pt.at(at) > 1 &&
                   offshore_pt < (row % 2 == 0 ? 7 : 4.5) + 1.3 * reach.at(at);
        };
        for (const Run run : runsOf(mesh.columns, 2, is_drawn)) {
            const QPointF from = position(run.first);
            const QPointF to = position(run.end - 1);
            pen.stroke({from, (from + to) / 2, to}, {0.25, 0.36, 0.25});
        }
    }
}

void drawIceEdges(Pen& pen, const Survey& survey, const Scenery& scenery, const Plane& room_pt) {
    constexpr double kLeastEdgePt = 90;
    constexpr int kTickSteps = 3;
    const Plane& frozen = scenery.frozen;
    for (const QPolygonF& contour : contoursOf(frozen, 0.5F)) {
        if (lengthOf(contour) < kLeastEdgePt) {
            continue;
        }
        const QPolygonF line = smoothed(respaced(contour, 1), 2);
        const auto is_drawn = [&](int k) {
            return room_pt.at(line[k]) > 2.5 && std::abs(survey.inland_pt.at(line[k])) > 2.5 &&
                   survey.isWellOnMap(line[k]) &&
                   (survey.land.at(line[k]) < 0 || scenery.grandeur.at(line[k]) < 0.8);
        };
        for (const Run run : runsOf(line.size(), 8, is_drawn)) {
            if (survey.land.at(line[run.first]) < 0) {
                dotRun(pen, line, run, kTickSteps);
                continue;
            }
            // On land it is a cliff, with strokes down its face.
            strokeRun(pen, line, run, 0.45);
            for (int k = run.first + 1; k < run.end; k += kTickSteps) {
                const QPointF out = -unit(frozen.slopeAt(line[k]));
                pen.stroke({line[k], line[k] + out * Key(k).uniform(1, 2.2)}, {0.4, 0.3, 0.2});
            }
        }
    }
}

} // namespace craton::drawn
