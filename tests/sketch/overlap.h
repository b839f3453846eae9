#pragma once

#include <QImage>

#include <functional>

namespace craton {

/// Intersection over union of the white in `truth` and the land that `is_land` finds at each of its
/// positions, which run from 0 to 1.
inline double overlapWith(const QImage& truth, const std::function<bool(QPointF)>& is_land) {
    int both = 0;
    int either = 0;
    for (int y = 0; y < truth.height(); y += 2) {
        for (int x = 0; x < truth.width(); x += 2) {
            const bool drawn = qRed(truth.pixel(x, y)) > 127;
            const bool found = is_land({(x + 0.5) / truth.width(), (y + 0.5) / truth.height()});
            both += drawn && found ? 1 : 0;
            either += drawn || found ? 1 : 0;
        }
    }
    return 1.0 * both / either;
}

} // namespace craton
