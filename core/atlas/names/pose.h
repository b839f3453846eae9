#pragma once

#include "core/atlas/sheet/lettering.h"

#include <array>

namespace craton::naming {

/// Four corners of a convex shape, in order.
using Quad = std::array<QPointF, 4>;

Quad quadOf(const QRectF& box);
QRectF boundsOf(const Quad& quad);
bool overlap(const Quad& a, const Quad& b);

/// One way to set a name: its lines, size and spacing.
struct Form {
    struct Line {
        QString text;
        TextMeasure measure;
    };
    std::vector<Line> lines;
    QFont font;
    double size_pt = 8;
    /// What it would be if nothing crowded it.
    double full_size_pt = 8;
    double tracking_em = 0;
    /// From the baseline up to what the eye takes as the middle of the letters.
    double waist_em = 0.24;

    double widthPt(const Line& line) const {
        return size_pt * (line.measure.width_em + tracking_em * line.measure.gaps);
    }
    double widthPt() const;
    /// How far below the label's middle a line's baseline lies.
    double dropPt(std::size_t line) const;
    /// How far its ink reaches above and below the middle.
    double abovePt() const { return size_pt * lines.front().measure.ascent_em - dropPt(0); }
    double belowPt() const {
        return size_pt * lines.back().measure.descent_em + dropPt(lines.size() - 1);
    }
};

/// An arc of a circle for a label to lie along.
struct Pose {
    QPointF middle;
    /// Clockwise from the sheet's x axis, in radians.
    double angle = 0;
    /// In radians for each point. Above 0 it arches.
    double curvature = 0;
    /// Lines are flush left at -1, centred at 0 and flush right at 1.
    int flush = 0;

    QPointF at(double along_pt, double down_pt = 0) const;
    /// The same arc, run in the direction in which letters on it stand upright.
    Pose upright() const;
};

/// What the label covers, with `margin_em` round it.
std::vector<Quad> coverOf(const Form& form, const Pose& pose, double margin_em);
std::vector<Lettering> letteringOf(const Form& form, const Pose& pose, const QColor& colour);

/// One place where a label could stand.
struct Candidate {
    /// Null for a mark with no name.
    std::shared_ptr<const Form> form;
    Pose pose;
    /// 0 is ideal, 1 is a little awkward and 3 is a last resort.
    double cost = 0;
    std::vector<Quad> cover{};
};

using Forms = std::vector<std::shared_ptr<const Form>>;

} // namespace craton::naming
