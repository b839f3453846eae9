#include "core/atlas/drawn/curves.h"

#include "core/sphere/maths.h"

namespace craton::drawn {

double lengthOf(const QPolygonF& line) {
    double length_pt = 0;
    for (qsizetype k = 1; k < line.size(); ++k) {
        length_pt += lengthOf(line[k] - line[k - 1]);
    }
    return length_pt;
}

QPolygonF respaced(const QPolygonF& line, double step_pt) {
    const double length_pt = lengthOf(line);
    if (length_pt == 0) {
        return line;
    }
    const int steps = std::max(1, static_cast<int>(std::lround(length_pt / step_pt)));
    QPolygonF even{line.first()};
    even.reserve(steps + 1);
    double passed_pt = 0;
    for (qsizetype k = 1; k < line.size(); ++k) {
        const double leg_pt = lengthOf(line[k] - line[k - 1]);
        while (even.size() < steps) {
            const double ahead_pt =
                length_pt * static_cast<double>(even.size()) / steps - passed_pt;
            if (ahead_pt >= leg_pt) {
                break;
            }
            even.append(mix(line[k - 1], line[k], ahead_pt / leg_pt));
        }
        passed_pt += leg_pt;
    }
    even.append(line.last());
    return even;
}

QPolygonF smoothed(QPolygonF line, int passes) {
    const qsizetype last = line.size() - 1;
    const bool closed = last > 2 && line.isClosed();
    for (int pass = 0; pass < passes && last > 1; ++pass) {
        const QPolygonF before = line;
        for (qsizetype k = 1; k < last; ++k) {
            line[k] = (before[k - 1] + 2 * before[k] + before[k + 1]) / 4;
        }
        if (closed) {
            line[0] = (before[last - 1] + 2 * before[0] + before[1]) / 4;
            line[last] = line[0];
        }
    }
    return line;
}

} // namespace craton::drawn
