#include "core/atlas/names/extents.h"

#include "core/atlas/view.h"
#include "core/pipeline/world.h"

#include <QImage>
#include <QPainter>

namespace craton::naming {
namespace {

constexpr int kSide = 96;
/// The first chart's radius, in the world's cells. Each that proves too small is doubled.
constexpr double kFirstRadiusCells = 12;

// A basin, against the radius of the widest circle in it that holds the seed.
constexpr float kNeck = 0.45F;
constexpr float kOpening = 1.7F;
constexpr float kLongestCore = 3.5F;

struct RangeScale {
    double radius_km;
    /// How far it must rise above the country round it.
    float least_rise_m;
};
constexpr std::array<RangeScale, 3> kRangeScales{{{1700, 330}, {500, 170}, {150, 50}}};
/// The foot of a range, as a share of its rise.
constexpr float kFoot = 0.22F;

Plot<Flag> reached(const Ways& ways) {
    return plotLike<Flag>(ways.cost, [&](int k) { return ways.cost[k] < kBarrier; });
}

template <typename Test>
Plot<float> openWhere(const Plot<float>& shape, const Test& is_open) {
    return plotLike<float>(shape, [&](int k) { return is_open(k) ? 1 : kBarrier; });
}

/// The cell with the most of `merit(cell, distance from the middle)`.
template <typename Merit>
int bestCell(const Plot<float>& shape, const Merit& merit) {
    const QPointF middle((shape.width - 1) / 2.0, (shape.height - 1) / 2.0);
    const auto merits = plotLike<float>(shape, [&](int k) {
        return merit(k, static_cast<float>(lengthOf(shape.placeOf(k) - middle)));
    });
    return static_cast<int>(std::ranges::max_element(merits.values) - merits.values.begin());
}

bool touchesEdge(const Plot<Flag>& inside) {
    const int last = inside.width - 1;
    for (int k = 0; k <= last; ++k) {
        if ((inside[k] | inside[last * inside.width + k] | inside[k * inside.width] |
             inside[k * inside.width + last]) != 0) {
            return true;
        }
    }
    return false;
}

Plot<float> groundFor(const World& world, PlaceKind kind, const Chart& chart) {
    checkCancelled();
    return chart.survey<float>([&](const Vec3& point) { return isGroundFor(world, kind, point); });
}

double firstRadiusRad(const World& world) {
    return kFirstRadiusCells * world.ground().grid().spacing();
}

} // namespace

Extent wholeOf(const World& world, PlaceKind kind, const Vec3& seed) {
    const double widest_rad = farthestReachRad(kind);
    for (double radius_rad = firstRadiusRad(world);; radius_rad *= 2) {
        const Chart chart(seed, std::min(radius_rad, widest_rad), kSide);
        const Plot<float> ground = groundFor(world, kind, chart);
        const std::array start{
            bestCell(ground, [&](int k, float away) { return ground[k] * 3 - away; })};
        Extent extent{chart, reached(waysFrom(
                                 start, openWhere(ground, [&](int k) { return ground[k] > 0; })))};
        if (!touchesEdge(extent.inside) || radius_rad >= widest_rad) {
            return extent;
        }
    }
}

Extent basinOf(const World& world, PlaceKind kind, const Vec3& seed) {
    const double widest_rad = farthestReachRad(kind);
    // The finest chart that holds the widest circle measures it. A coarser one would lose the
    // islands that bound it.
    std::optional<Cap> circle;
    for (double radius_rad = firstRadiusRad(world);; radius_rad *= 2) {
        const Chart chart(seed, std::min(radius_rad, widest_rad), kSide);
        // Blurred, so that an islet or a glade does not count as a shore.
        const Plot<float> ground = blurred(groundFor(world, kind, chart), 1.1);
        const Plot<float> depth =
            depthIn(plotLike<Flag>(ground, [&](int k) { return ground[k] > 0.45F; }));
        std::array heart{bestCell(depth, [&](int k, float away) {
            return away <= 0.85F * depth[k] + 1.5F ? depth[k] : -away;
        })};
        float width = std::clamp(depth[heart[0]], 1.0F, kSide / 2.0F);
        if (circle) {
            heart[0] = depth.indexAt(chart.placeOf(circle->centre));
            width = static_cast<float>(circle->radius_rad / chart.cellRad());
        } else if (width < kSide / 4.0F) {
            circle = {chart.pointAt(depth.placeOf(heart[0])), width * chart.cellRad()};
        }
        if (width * (kLongestCore + 1.5F) > kSide / 2.0F && radius_rad < widest_rad) {
            continue;
        }
        const auto between = [&](float least) {
            return openWhere(depth, [&](int k) {
                return depth[k] > least && (depth[k] <= kOpening * width || width >= kSide / 2.0F);
            });
        };
        const Ways core = waysFrom(heart, between(kNeck * width), kLongestCore * width);
        std::vector<int> starts;
        for (int k = 0; k < depth.count(); ++k) {
            if (core.cost[k] < kBarrier) {
                starts.push_back(k);
            }
        }
        return {chart, reached(waysFrom(starts, between(0), 0.8F * width + 1))};
    }
}

std::optional<Extent> rangeAt(const World& world, const Vec3& point) {
    for (const RangeScale& scale : kRangeScales) {
        checkCancelled();
        const Chart chart(
            point, std::min(scale.radius_km / world.radiusKm(), farthestReachRad(PlaceKind::Range)),
            kSide);
        const auto height_m = chart.survey<float>(
            [&](const Vec3& at) { return std::max(world.ground().at(at), 0.0F); });
        const Plot<float> near_m = blurred(height_m, 1.2);
        const Plot<float> round_m = blurred(height_m, 8);
        const auto rise_m = plotLike<float>(near_m, [&](int k) { return near_m[k] - round_m[k]; });
        const std::array top{
            bestCell(rise_m, [&](int k, float away) { return away < 3 ? rise_m[k] : -kBarrier; })};
        const float top_m = rise_m[top[0]];
        if (top_m < scale.least_rise_m) {
            continue;
        }
        const auto toll = openWhere(rise_m, [&](int k) { return rise_m[k] > kFoot * top_m; });
        return Extent{chart, reached(waysFrom(top, toll, kSide * 0.47F)),
                      plotLike<float>(rise_m, [&](int k) {
                          return std::clamp(rise_m[k] / top_m, 0.0F, 1.0F);
                      })};
    }
    return std::nullopt;
}

Extent realmWithin(const World& world, const Polyline& border) {
    const Chart chart = Chart::round(border, 0, kSide);
    Polyline loop = border;
    loop.push_back(border.front());
    QPolygonF corners;
    for (const Vec3& point :
         respaced(loop, std::max(chart.cellRad(), craton::lengthOf(loop) / 4000))) {
        corners << chart.placeOf(point) + QPointF(0.5, 0.5);
    }
    QImage image(kSide, kSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(corners, Qt::WindingFill);
    painter.end();

    const Plot<float> land = groundFor(world, PlaceKind::Realm, chart);
    const auto within =
        plotLike<Flag>(land, [&](int k) { return image.pixel(k % kSide, k / kSide) != 0; });
    const auto dry = plotLike<Flag>(land, [&](int k) { return within[k] != 0 && land[k] > 0; });
    // A realm of the sea, or of scattered isles, is all that its border holds.
    const bool is_landed =
        6 * std::ranges::count(dry.values, 1) > std::ranges::count(within.values, 1);
    return {chart, is_landed ? dry : within};
}

Polyline spineOf(const Extent& extent, const Vec3& anchor) {
    const Plot<float> depth = depthIn(extent.inside);
    const float deepest = std::max(std::ranges::max(depth.values), 0.5F);
    const QPointF anchor_at = extent.chart.placeOf(anchor);
    const std::array start{bestCell(depth, [&](int k, float /*away*/) {
        return depth[k] > 0 ? -lengthOf(depth.placeOf(k) - anchor_at) : -1e6;
    })};
    const auto level = openWhere(depth, [&](int k) { return depth[k] > 0; });
    const std::array one_end{waysFrom(start, level).farthest()};
    const int other_end = waysFrom(one_end, level).farthest();
    const auto toll = plotLike<float>(depth, [&](int k) {
        const float middling = extent.crest.values.empty() ? depth[k] / deepest : extent.crest[k];
        return depth[k] > 0 ? 1 / square(0.15F + middling) : kBarrier;
    });
    Polyline spine;
    for (const int cell : waysFrom(one_end, toll, kBarrier, other_end).wayTo(other_end)) {
        spine.push_back(extent.chart.pointAt(depth.placeOf(cell)));
    }
    return spine.size() > 4 ? smoothed(std::move(spine), 2) : spine;
}

} // namespace craton::naming
