#include "ui/tools/marks/mark_chart.h"

#include "core/atlas/drawn/figures.h"
#include "ui/tools/workbench.h"

#include <ranges>

namespace craton {

MarkChart::MarkChart(Workbench& bench) : QObject(&bench), bench_(bench) {}

void MarkChart::show(std::vector<MapMark> automatic, double rad_per_pt) {
    automatic_ = std::move(automatic);
    rad_per_pt_ = rad_per_pt;
}

double MarkChart::kmPerPt() const {
    return rad_per_pt_ * bench_.planetKm();
}

double MarkChart::pxPerPt(const Projection& view) const {
    return rad_per_pt_ / view.radiansPerPixel();
}

bool MarkChart::isErased(const MapMark& mark, const Marks& marks) const {
    const Vec3 foot = pointAt(mark.at);
    return std::ranges::any_of(marks.erased, [&](const Erasure& erasure) {
        return holdsAt(erasure.km_per_pt, kmPerPt()) &&
               erasure.kind.value_or(mark.kind) == mark.kind &&
               (pointAt(erasure.at) - foot).norm() * bench_.planetKm() < erasure.radius_km;
    });
}

std::optional<HeldMark> MarkChart::markAt(const Pointer& pointer, const Marks& marks) const {
    if (!pointer.view || rad_per_pt_ == 0) {
        return std::nullopt;
    }
    const auto is_hit = [&](const MapMark& mark) {
        const double gap_px = pointer.gapPx(pointAt(mark.at));
        return gap_px < kGrabPx / 3 ||
               (gap_px < 4 * mark.width_pt * pxPerPt(*pointer.view) &&
                outlineOf(mark, *pointer.view).containsPoint(pointer.position, Qt::OddEvenFill));
    };
    for (std::size_t index = marks.added.size(); index-- > 0;) {
        if (holdsAt(marks.added[index].km_per_pt, kmPerPt()) && is_hit(marks.added[index])) {
            return HeldMark{marks.added[index], index};
        }
    }
    // The picture may be a moment behind the edits.
    for (const MapMark& mark : std::views::reverse(automatic_)) {
        if (is_hit(mark) && !isErased(mark, marks)) {
            return HeldMark{mark, std::nullopt};
        }
    }
    return std::nullopt;
}

void MarkChart::remove(const HeldMark& held, Marks& marks) const {
    if (held.added) {
        marks.added.erase(marks.added.begin() + static_cast<std::ptrdiff_t>(*held.added));
        return;
    }
    // As wide as it can be, so that it also clears the place on a page, whose marks differ a
    // little.
    const Vec3 foot = pointAt(held.mark.at);
    double radius_km = held.mark.width_pt * kmPerPt() / 2;
    for (const MapMark& other : automatic_) {
        if (other.kind == held.mark.kind && other != held.mark) {
            radius_km =
                std::min(radius_km, 0.8 * (pointAt(other.at) - foot).norm() * bench_.planetKm());
        }
    }
    marks.erased.push_back({held.mark.at, radius_km, held.mark.kind, kmPerPt()});
}

QPolygonF MarkChart::outlineOf(const MapMark& mark, const Projection& view) const {
    const auto foot = view.positionOf(pointAt(mark.at));
    return foot ? drawn::silhouetteOf({mark.kind, *foot, mark.width_pt * pxPerPt(view), mark.shape},
                                      bench_.document().authored().marks)
                : QPolygonF();
}

void MarkChart::draw(QPainter& painter, const Projection& view, const MapMark& mark) const {
    const auto foot = view.positionOf(pointAt(mark.at));
    if (!foot || rad_per_pt_ == 0) {
        return;
    }
    const Marks& marks = bench_.document().authored().marks;
    const drawn::Look look = drawn::lookOf(bench_.lens().theme().style, marks);
    SheetLayer layer;
    drawn::Pen pen(layer, look, look[MapTint::Ink], look[MapWeight::Marks]);
    drawn::drawFigure(pen, {mark.kind, *foot / pxPerPt(view), mark.width_pt, mark.shape}, marks);
    paintLayer(painter, layer, QRect(QPoint(), view.size()), pxPerPt(view));
}

} // namespace craton
