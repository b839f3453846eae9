#include "core/atlas/pages/open_water.h"

#include "core/pipeline/world.h"

#include <QLineF>
#include <QtMath>

namespace craton {
namespace {

constexpr int kCellsAlong = 200;

// What it costs to cover each kind of ground. A plain can be guessed at, and a coast cannot.
constexpr double kSeaCost = 0.06;
constexpr double kPlainCost = 0.4;
constexpr double kCostPerMetre = 1.0 / 2500;
constexpr double kCoastCost = 9;
constexpr double kRimCost = 4;
constexpr double kPlaceCost = 40;
constexpr double kPlaceReachPt = 14;
/// For standing a whole diagonal away from where it is wanted.
constexpr double kStrayCost = 0.4;
constexpr double kLaterWishCost = 0.012;
/// Kept clear round each piece.
constexpr double kAirPt = 5;
constexpr double kLaterSizeCost = 0.05;

double strayCost(QPointF share, std::initializer_list<QPointF> wishes) {
    double least = 1;
    double rank = 0;
    for (const QPointF wish : wishes) {
        least =
            std::min(least, kStrayCost * QLineF(wish, share).length() / std::numbers::sqrt2 + rank);
        rank += kLaterWishCost;
    }
    return least;
}

void raiseCoasts(std::vector<double>& costs, std::size_t columns) {
    const std::vector<double> before = costs;
    const auto meets = [&](std::size_t a, std::size_t b) {
        return std::min(before[a], before[b]) == kSeaCost && before[a] != before[b];
    };
    for (std::size_t cell = columns; cell < costs.size(); ++cell) {
        if (meets(cell, cell - columns) || (cell % columns > 0 && meets(cell, cell - 1))) {
            costs[cell] = kCoastCost;
        }
    }
}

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
                    height_m > 0 ? kPlainCost + height_m * kCostPerMetre : kSeaCost;
            }
        }
    });
    raiseCoasts(costs, columns_);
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

std::optional<OpenWater::Berth> OpenWater::claim(std::span<const QSizeF> sizes_pt,
                                                 std::initializer_list<QPointF> wishes) {
    constexpr int kSteps = 100;
    std::optional<Berth> best;
    double least = std::numeric_limits<double>::max();
    for (std::size_t choice = 0; choice < sizes_pt.size(); ++choice) {
        const QSizeF play = room_pt_.size() - sizes_pt[choice];
        for (int step = 0; play.isValid() && step < square(kSteps + 1); ++step) {
            const auto [down, across] = std::div(step, kSteps + 1);
            const QPointF share = QPointF(across, down) / kSteps;
            const QRectF rect(room_pt_.topLeft() +
                                  QPointF(share.x() * play.width(), share.y() * play.height()),
                              sizes_pt[choice]);
            const QRectF with_air = rect.adjusted(-kAirPt, -kAirPt, kAirPt, kAirPt);
            const double cost = hiddenUnder(with_air) + strayCost(share, wishes) +
                                kLaterSizeCost * static_cast<double>(choice);
            if (cost < least &&
                std::ranges::none_of(
                    forbidden_, [&](const QRectF& taken) { return taken.intersects(with_air); })) {
                least = cost;
                best = {choice, rect};
            }
        }
    }
    if (best) {
        forbid(best->rect_pt);
    }
    return best;
}

} // namespace craton
