#include "ui/tools/areas/area_markers.h"

#include "ui/tools/areas/lasso.h"
#include "ui/tools/marker_ink.h"

namespace craton {
namespace {

double gapToPath(const QPainterPath& path, QPointF position) {
    double gap_px = INFINITY;
    for (int k = 1; k < path.elementCount(); ++k) {
        if (path.elementAt(k).isLineTo()) {
            const QPointF from = path.elementAt(k - 1);
            const QPointF side = QPointF(path.elementAt(k)) - from;
            const double along = QPointF::dotProduct(position - from, side) /
                                 std::max(1e-9, QPointF::dotProduct(side, side));
            gap_px = std::min(gap_px,
                              QLineF(position, from + side * std::clamp(along, 0.0, 1.0)).length());
        }
    }
    return gap_px;
}

/// The highest point of a path that has any, where its tag hangs.
QPointF topOf(const QPainterPath& path) {
    QPointF top = path.elementAt(0);
    for (int k = 1; k < path.elementCount(); ++k) {
        top = path.elementAt(k).y < top.y() ? QPointF(path.elementAt(k)) : top;
    }
    return top;
}

} // namespace

std::optional<std::pair<double, int>> AreaMarkers::nearest(const Pointer& pointer) const {
    std::optional<std::pair<double, int>> best;
    for (const Area& area : areas()) {
        const double gap_px =
            pointer.view ? gapToPath(outlinePath(*pointer.view, area.outline), pointer.position)
                         : INFINITY;
        if (gap_px < (best ? best->first : kGrabPx)) {
            best.emplace(gap_px, area.id);
        }
    }
    return best;
}

std::optional<Hit> AreaMarkers::hit(const Pointer& pointer) const {
    const auto found = nearest(pointer);
    return found ? std::optional(Hit{.rank = Hit::Rank::Area, .gap_px = found->first})
                 : std::nullopt;
}

void AreaMarkers::hover(const Pointer& pointer) {
    const auto found = nearest(pointer);
    const std::optional<int> hovered = found ? std::optional(found->second) : std::nullopt;
    if (hovered != hovered_) {
        hovered_ = hovered;
        bench().repaint();
    }
}

void AreaMarkers::click(const Pointer& pointer) {
    if (const auto found = nearest(pointer)) {
        selectId(found->second);
    }
}

void AreaMarkers::selectId(int id) {
    selected_ = id;
    bench().select(*this);
}

bool AreaMarkers::selectionExists() const {
    return std::ranges::find(areas(), selectedId(), &Area::id) != areas().end();
}

void AreaMarkers::draw(QPainter& painter, const Projection& view) const {
    for (const Area& area : areas()) {
        const bool stands_out = area.id == selected_ || area.id == hovered_;
        if (!stands_out && !showsAll()) {
            continue;
        }
        const QPainterPath path = outlinePath(view, area.outline);
        drawInk(painter, path, colour_, stands_out ? 2.4 : 1.2);
        if (!path.isEmpty()) {
            drawTag(painter, topOf(path), tag());
        }
    }
}

} // namespace craton
