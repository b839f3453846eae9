#include "core/atlas/legend.h"

#include "core/atlas/boundary_lines.h"

// A sample is a small map of a line along the equator, so it cannot differ from the real thing.
namespace craton {
namespace {

constexpr double kPixelDeg = 0.01;

Polyline lineAcross(QSize size) {
    constexpr int kInsetPx = 3;
    const double reach_deg = (size.width() / 2.0 - kInsetPx) * kPixelDeg;
    return {pointAt(LatLon{0, -reach_deg}), pointAt(LatLon{0, reach_deg})};
}

QImage sampleOf(const History& history, QSize size) {
    const double across_deg = size.width() * kPixelDeg / 2;
    // The line runs along the middle of a row of pixels, where it is sharpest.
    const int row = size.height() / 2;
    const double north_deg = (row + 0.5) * kPixelDeg;
    const auto projection = equirectangular(
        {north_deg - size.height() * kPixelDeg, -across_deg, north_deg, across_deg}, size);
    Paintings paintings;
    paintings.push_back(paintBoundaries(history, true));
    return compose(paintings, *projection, QRect(QPoint(), size));
}

} // namespace

LegendSymbol boundarySymbol(BoundaryClass kind, QSize size) {
    return {boundaryTitle(kind),
            sampleOf({.boundaries = {{.kind = kind, .points = lineAcross(size)}}}, size)};
}

std::vector<LegendSymbol> boundaryLegend(QSize size) {
    std::vector<LegendSymbol> legend;
    for (int kind = 0; kind <= static_cast<int>(BoundaryClass::Transform); ++kind) {
        legend.push_back(boundarySymbol(static_cast<BoundaryClass>(kind), size));
    }
    legend.push_back({sutureTitle(), sampleOf({.sutures = {{.points = lineAcross(size)}}}, size)});
    return legend;
}

} // namespace craton
