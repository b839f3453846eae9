#include "core/atlas/pages/open_water.h"

#include "core/pipeline/world.h"

#include <QLineF>

namespace craton {
namespace {

constexpr int kCellsAlong = 200;

// What it costs to cover each kind of ground. A plain costs 1.
constexpr double kSeaCost = 0.06;
constexpr double kCostPerMetre = 1.0 / 2000;
constexpr double kRimCost = 3;
constexpr double kPlaceCost = 12;
constexpr double kPlaceReachPt = 14;
/// For standing a whole diagonal away from where it is wanted.
constexpr double kStrayCost = 0.4;
constexpr double kLaterWishCost = 0.012;
/// Kept clear round each piece.
constexpr double kAirPt = 7;

} // namespace

OpenWater::OpenWater(const World& world, const PageMap& map, const QRectF& room_pt,
                     std::span<const Place> places)
    : room_pt_(room_pt), cell_pt_(std::max(room_pt.width(), room_pt.height()) / kCellsAlong),
      columns_(qCeil(room_pt.width() / cell_pt_)), rows_(qCeil(room_pt.height() / cell_pt_)),
      sums_(static_cast<std::size_t>(columns_ + 1) * (rows_ + 1)) {
    std::vector<double> costs(static_cast<std::size_t>(columns_) * rows_);
    parallelFor(rows_, [&](int row) {
        for (int column = 0; column < columns_; ++column) {
            if (const auto point = map.projection->pointAt(
                    room_pt.topLeft() + QPointF(column + 0.5, row + 0.5) * cell_pt_)) {
                const double height_m = world.ground().at(*point);
                costs[row * columns_ + column] =
                    height_m > 0 ? 1 + height_m * kCostPerMetre : kSeaCost;
            }
        }
    });
    const auto raise = [&](QPointF at, double reach_pt, double cost) {
        if (!room_pt.contains(at)) {
            return;
        }
        const QPointF reach(reach_pt, reach_pt);
        const QPointF offset = at - room_pt.topLeft();
        const QRect cells =
            QRectF((offset - reach) / cell_pt_, (offset + reach) / cell_pt_).toAlignedRect() &
            QRect(0, 0, columns_, rows_);
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                costs[row * columns_ + column] = std::max(costs[row * columns_ + column], cost);
            }
        }
    };
    for (const QPolygonF& outline : map.outlines_pt) {
        for (const QPointF at : outline) {
            raise(at, cell_pt_, kRimCost);
        }
    }
    for (const Place& place : places) {
        if (const auto at = map.projection->positionOf(pointAt(place.at))) {
            raise(*at, kPlaceReachPt, kPlaceCost);
        }
    }
    for (int row = 0; row < rows_; ++row) {
        double in_row = 0;
        for (int column = 0; column < columns_; ++column) {
            in_row += costs[row * columns_ + column];
            sums_[(row + 1) * (columns_ + 1) + column + 1] =
                sums_[row * (columns_ + 1) + column + 1] + in_row;
        }
    }
}

double OpenWater::hiddenUnder(const QRectF& rect_pt) const {
    const QRect cells =
        QRectF((rect_pt.topLeft() - room_pt_.topLeft()) / cell_pt_, rect_pt.size() / cell_pt_)
            .toAlignedRect() &
        QRect(0, 0, columns_, rows_);
    if (cells.isEmpty()) {
        return 0;
    }
    const auto sum = [&](int column, int row) { return sums_[row * (columns_ + 1) + column]; };
    return (sum(cells.right() + 1, cells.bottom() + 1) - sum(cells.left(), cells.bottom() + 1) -
            sum(cells.right() + 1, cells.top()) + sum(cells.left(), cells.top())) /
           (cells.width() * cells.height());
}

bool OpenWater::coversLand(const QRectF& rect_pt) const {
    return hiddenUnder(rect_pt) > 1.3 * kSeaCost;
}

std::optional<QRectF> OpenWater::claim(QSizeF size_pt, std::initializer_list<QPointF> wishes) {
    constexpr int kSteps = 100;
    const QSizeF play = room_pt_.size() - size_pt;
    if (play.width() < 0 || play.height() < 0) {
        return std::nullopt;
    }
    std::optional<QRectF> best;
    double least = std::numeric_limits<double>::max();
    for (int down = 0; down <= kSteps; ++down) {
        for (int across = 0; across <= kSteps; ++across) {
            const QPointF share = QPointF(across, down) / kSteps;
            const QRectF rect(room_pt_.topLeft() +
                                  QPointF(share.x() * play.width(), share.y() * play.height()),
                              size_pt);
            const QRectF with_air = rect.adjusted(-kAirPt, -kAirPt, kAirPt, kAirPt);
            if (std::ranges::any_of(
                    forbidden_, [&](const QRectF& taken) { return taken.intersects(with_air); })) {
                continue;
            }
            double stray = 1;
            double rank = 0;
            for (const QPointF wish : wishes) {
                stray = std::min(
                    stray, kStrayCost * QLineF(wish, share).length() / std::numbers::sqrt2 + rank);
                rank += kLaterWishCost;
            }
            const double cost = hiddenUnder(with_air) + stray;
            if (cost < least) {
                least = cost;
                best = rect;
            }
        }
    }
    if (best) {
        forbid(*best);
    }
    return best;
}

} // namespace craton
