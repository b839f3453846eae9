#include "core/atlas/names/pose.h"

#include <cmath>

namespace craton::naming {
namespace {

/// Names that follow one another need more room between them than those that lie side by side.
constexpr double kEndMargins = 2;
/// The most that a piece of the cover turns, in radians.
constexpr double kPieceTurn = 0.12;

bool isSplitBySideOf(const Quad& a, const Quad& b) {
    for (int side = 0; side < 4; ++side) {
        const QPointF step = a[(side + 1) % 4] - a[side];
        const auto across = [&](QPointF corner) {
            return step.x() * corner.y() - step.y() * corner.x();
        };
        const auto [a_least, a_most] =
            std::minmax({across(a[0]), across(a[1]), across(a[2]), across(a[3])});
        const auto [b_least, b_most] =
            std::minmax({across(b[0]), across(b[1]), across(b[2]), across(b[3])});
        if (a_most < b_least || b_most < a_least) {
            return true;
        }
    }
    return false;
}

/// A line's middle and half its length, as measured along the pose's own arc.
std::pair<double, double> spanOf(const Form& form, const Pose& pose, std::size_t line,
                                 double margin_pt) {
    const double width_pt = form.widthPt(form.lines[line]);
    const double stretch = 1 / std::max(1 - pose.curvature * form.dropPt(line), 0.3);
    return {pose.flush * (form.widthPt() - width_pt) / 2, (width_pt / 2 + margin_pt) * stretch};
}

} // namespace

Quad quadOf(const QRectF& box) {
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

QRectF boundsOf(const Quad& quad) {
    const auto [left, right] = std::minmax({quad[0].x(), quad[1].x(), quad[2].x(), quad[3].x()});
    const auto [top, bottom] = std::minmax({quad[0].y(), quad[1].y(), quad[2].y(), quad[3].y()});
    return {QPointF(left, top), QPointF(right, bottom)};
}

bool overlap(const Quad& a, const Quad& b) {
    return !isSplitBySideOf(a, b) && !isSplitBySideOf(b, a);
}

double Form::widthPt() const {
    double widest_pt = 0;
    for (const Line& line : lines) {
        widest_pt = std::max(widest_pt, widthPt(line));
    }
    return widest_pt;
}

double Form::dropPt(std::size_t line) const {
    // Lines open up with their letters, and never touch.
    const double pitch_em =
        std::max(1.0 + 0.9 * tracking_em + 2 * (waist_em - Form().waist_em),
                 lines.front().measure.descent_em + lines.back().measure.ascent_em + 0.05);
    return size_pt * (waist_em + pitch_em * (static_cast<double>(line) -
                                             static_cast<double>(lines.size() - 1) / 2));
}

QPointF Pose::at(double along_pt, double down_pt) const {
    const double turn = curvature * along_pt;
    const double chord_pt = std::abs(turn) < 1e-6 ? along_pt : 2 * std::sin(turn / 2) / curvature;
    return middle + chord_pt * QPointF(std::cos(angle + turn / 2), std::sin(angle + turn / 2)) +
           down_pt * QPointF(-std::sin(angle + turn), std::cos(angle + turn));
}

Pose Pose::upright() const {
    return std::cos(angle) >= 0 ? Pose{middle, std::remainder(angle, 2 * kPi), curvature}
                                : Pose{middle, std::remainder(angle + kPi, 2 * kPi), -curvature};
}

std::vector<Quad> coverOf(const Form& form, const Pose& pose, double margin_em) {
    const double margin_pt = margin_em * form.size_pt;
    std::vector<Quad> cover;
    for (std::size_t line = 0; line < form.lines.size(); ++line) {
        const TextMeasure& measure = form.lines[line].measure;
        const double top_pt = form.dropPt(line) - measure.ascent_em * form.size_pt - margin_pt;
        const double bottom_pt = form.dropPt(line) + measure.descent_em * form.size_pt + margin_pt;
        const auto [middle_pt, half_pt] = spanOf(form, pose, line, kEndMargins * margin_pt);
        const int pieces =
            1 + static_cast<int>(2 * half_pt * std::abs(pose.curvature) / kPieceTurn);
        for (int piece = 0; piece < pieces; ++piece) {
            const double from = middle_pt + half_pt * (2.0 * piece / pieces - 1);
            const double to = from + 2 * half_pt / pieces;
            cover.push_back({pose.at(from, top_pt), pose.at(to, top_pt), pose.at(to, bottom_pt),
                             pose.at(from, bottom_pt)});
        }
    }
    return cover;
}

std::vector<Lettering> letteringOf(const Form& form, const Pose& pose, const QColor& colour) {
    constexpr int kSteps = 48;
    std::vector<Lettering> lines;
    for (std::size_t line = 0; line < form.lines.size(); ++line) {
        // With room to spare, as another program may set the same letters a little wider.
        const auto [middle_pt, half_pt] =
            spanOf(form, pose, line, form.size_pt + 0.1 * form.widthPt());
        const int steps = pose.curvature == 0 ? 1 : kSteps;
        QPolygonF baseline;
        for (int step = 0; step <= steps; ++step) {
            baseline << pose.at(middle_pt + half_pt * (2.0 * step / steps - 1), form.dropPt(line));
        }
        const bool is_spaced = form.lines[line].measure.gaps > 0;
        lines.push_back({form.lines[line].text, form.font, form.size_pt,
                         is_spaced ? form.tracking_em * form.size_pt : 0, colour, baseline});
    }
    return lines;
}

} // namespace craton::naming
