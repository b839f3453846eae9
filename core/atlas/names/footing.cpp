#include "core/atlas/names/candidates.h"

#include "core/pipeline/world.h"

namespace craton::naming {
namespace {

constexpr int kProbesAcross = 20;
constexpr double kCellsInBox = 4200;
/// Room round it for a name that stands beside it or overhangs it.
constexpr double kMarginPt = 22;
/// The heights between which a drawn map goes from plain paper to mountains.
constexpr double kLowM = 700;
constexpr double kHighM = 2200;

/// Round all of it that is in sight.
std::optional<QRectF> boxOf(const Desk& desk, const NamedFeature& feature) {
    QPolygonF seen;
    const Plot<float>& share = feature.share;
    const int inside = static_cast<int>(
        std::ranges::count_if(share.values, [](float part) { return part > 0.4F; }));
    for (int cell = 0, met = 0; cell < share.count(); ++cell) {
        if (share[cell] > 0.4F && met++ % (1 + inside / 300) == 0) {
            if (const auto at = desk.positionOf(feature.chart.pointAt(share.placeOf(cell)))) {
                seen << *at;
            }
        }
    }
    // A close map may fall between the feature's own cells.
    const QRectF& area = desk.frame().area_pt;
    const double cell_pt = feature.chart.cellRad() / desk.view().pixelRad();
    for (int k = 0; k < kProbesAcross * kProbesAcross && cell_pt > 4; ++k) {
        const int row = k / kProbesAcross;
        const QPointF at =
            area.topLeft() +
            QPointF(area.width() * (k % kProbesAcross), area.height() * row) / (kProbesAcross - 1);
        if (const auto point = desk.pointAt(at); point && feature.shareAt(*point) > 0.4F) {
            seen << at;
        }
    }
    if (seen.isEmpty()) {
        return std::nullopt;
    }
    const QRectF box = seen.boundingRect();
    const double margin_pt =
        std::min(2 * cell_pt, area.width()) +
        std::min(kMarginPt * desk.scale(), std::max(box.width(), box.height()));
    return (box.adjusted(-margin_pt, -margin_pt, margin_pt, margin_pt) & area)
        .adjusted(-4, -4, 4, 4);
}

bool isOwn(const Desk& desk, const NamedFeature& feature,
           std::span<const NamedFeature* const> rivals, const Vec3& point, QPointF at) {
    // The feature's own outline is coarse, and a shore must be exact.
    const bool is_shored = feature.kind == PlaceKind::Sea || feature.kind == PlaceKind::Island ||
                           feature.kind == PlaceKind::Lake;
    if (feature.shareAt(point) < (is_shored ? 0.2F : 0.45F)) {
        return false;
    }
    const bool is_right_ground = feature.kind == PlaceKind::Lake
                                     ? desk.waterAt(at) == WaterKind::Lake
                                     : feature.kind == PlaceKind::Realm ||
                                           desk.isSea(at) == (feature.kind == PlaceKind::Sea);
    return is_right_ground && std::ranges::none_of(rivals, [&](const NamedFeature* rival) {
               return rival->anchor.dot(point) > feature.anchor.dot(point) &&
                      rival->shareAt(point) > 0.45F;
           });
}

void measure(Footing& footing, const Plot<Flag>& inside) {
    double count = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int cell = 0; cell < inside.count(); ++cell) {
        if (inside[cell] != 0) {
            const QPointF at = footing.placeOf(cell);
            count += 1;
            footing.centre += at;
            xx += at.x() * at.x();
            xy += at.x() * at.y();
            yy += at.y() * at.y();
        }
    }
    footing.centre /= count;
    xx = xx / count - square(footing.centre.x());
    xy = xy / count - footing.centre.x() * footing.centre.y();
    yy = yy / count - square(footing.centre.y());
    const double variance = (xx + yy) / 2 + std::hypot((xx - yy) / 2, xy);
    footing.span_pt = std::sqrt(12 * std::max(variance, 0.0)) + footing.cell_pt;
    footing.area_pt2 = count * square(footing.cell_pt);
    footing.deepest_pt = std::ranges::max(footing.depth_pt.values);
}

} // namespace

std::optional<Footing> footingOf(const Desk& desk, const NamedFeature& feature,
                                 std::span<const NamedFeature* const> rivals) {
    const std::optional<QRectF> box = boxOf(desk, feature);
    if (!box) {
        return std::nullopt;
    }
    Footing footing{.cell_pt = std::sqrt(box->width() * box->height() / kCellsInBox)};
    // With a rim of cells that are outside, so that the edge of the map bounds it too.
    footing.origin = box->topLeft() - QPointF(footing.cell_pt, footing.cell_pt);
    Plot<Flag> inside(4 + static_cast<int>(box->width() / footing.cell_pt),
                      4 + static_cast<int>(box->height() / footing.cell_pt));
    footing.busy = {inside.width, inside.height};
    for (int cell = 0; cell < inside.count(); ++cell) {
        const QPointF at = footing.origin + inside.placeOf(cell) * footing.cell_pt;
        if (const auto point =
                box->contains(at) && !desk.isKeptOut(at) ? desk.pointAt(at) : std::nullopt) {
            inside[cell] = isOwn(desk, feature, rivals, *point, at) ? 1 : 0;
            footing.busy[cell] =
                static_cast<float>(smoothstep(kLowM, kHighM, desk.world().ground().at(*point)));
        }
    }
    // What is smaller than a cell, or hidden, still has a place.
    if (std::ranges::count(inside.values, 1) == 0) {
        const std::optional<QPointF> at = desk.positionOf(feature.anchor);
        const int cell = at ? inside.indexAt(footing.cellOf(*at)) : -1;
        if (cell < 0) {
            return std::nullopt;
        }
        inside[cell] = 1;
    }
    footing.depth_pt = depthIn(inside);
    for (float& depth : footing.depth_pt.values) {
        depth *= static_cast<float>(footing.cell_pt);
    }
    measure(footing, inside);
    return footing;
}

} // namespace craton::naming
