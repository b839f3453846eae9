#pragma once

#include <QPolygonF>

#include <cmath>
#include <vector>

// Lines on the sheet.

namespace craton::drawn {

inline double lengthOf(QPointF step) {
    return std::sqrt(QPointF::dotProduct(step, step));
}

inline QPointF unit(QPointF step) {
    return step / (lengthOf(step) + 1e-12);
}

double lengthOf(const QPolygonF& line);

/// The same line in equal steps of about `step_pt`. The ends stay.
QPolygonF respaced(const QPolygonF& line, double step_pt);

/// Each pass moves every point halfway to the middle of its neighbours. An open line's ends stay.
QPolygonF smoothed(QPolygonF line, int passes);

/// From `first` up to `end`.
struct Run {
    int first;
    int end;

    int count() const { return end - first; }
};

/// The stretches of at least `least` indices below `count` for which `holds(index)`.
template <typename Test>
std::vector<Run> runsOf(qsizetype count, int least, const Test& holds) {
    std::vector<Run> runs;
    int first = 0;
    for (int index = 0; index <= count; ++index) {
        if (index == count || !holds(index)) {
            if (index - first >= least) {
                runs.push_back({first, index});
            }
            first = index + 1;
        }
    }
    return runs;
}

} // namespace craton::drawn
