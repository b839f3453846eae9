#include "core/atlas/pages/graticule_lines.h"

#include "core/sphere/parallel.h"

#include <QLineF>
#include <QtMath>

namespace craton {
namespace {

constexpr double kStepPt = 1.5;
/// A longer step has crossed a cut in the map.
constexpr double kLongestStepPt = 30;

/// The degrees that the map's area may show. West and east may lie beyond ±180°.
Region sightOf(const PageMap& map, const Turn& turn) {
    constexpr int kSteps = 24;
    const double middle_deg =
        turn.latLonOnMap(map.projection->pointAt(map.centre_pt).value_or(Vec3::UnitX())).lon_deg;
    Region sight{90, middle_deg, -90, middle_deg};
    for (int down = 0; down <= kSteps; ++down) {
        for (int across = 0; across <= kSteps; ++across) {
            const auto point = map.projection->pointAt(
                map.area_pt.topLeft() +
                QPointF(map.area_pt.width() * across, map.area_pt.height() * down) / kSteps);
            if (!point) {
                return {};
            }
            const LatLon place = turn.latLonOnMap(*point);
            const double lon_deg = middle_deg + std::remainder(place.lon_deg - middle_deg, 360);
            sight = {std::min(sight.south_deg, place.lat_deg), std::min(sight.west_deg, lon_deg),
                     std::max(sight.north_deg, place.lat_deg), std::max(sight.east_deg, lon_deg)};
        }
    }
    return sight;
}

class Tracer {
public:
    Tracer(const PageMap& map, const Turn& turn, const std::vector<QPolygonF>& clearings)
        : map_(map), turn_(turn), clearings_(clearings),
          step_deg_(degrees(kStepPt * radiansPerPoint(map))) {
        for (const QPolygonF& clearing : clearings) {
            bounds_.push_back(clearing.boundingRect());
        }
    }

    void trace(LatLon from, LatLon to) {
        checkCancelled();
        const double east_deg =
            (to.lon_deg - from.lon_deg) * std::max(0.02, std::cos(radians(from.lat_deg)));
        const int steps = std::clamp(
            qCeil(std::hypot(to.lat_deg - from.lat_deg, east_deg) / step_deg_), 1, 20'000);
        QPolygonF run;
        for (int step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            // The nudge keeps a line on the map's cut to one side of it.
            const auto at = map_.projection->positionOf(
                turn_.groundAt({mix(from.lat_deg, to.lat_deg, share),
                                mix(from.lon_deg, to.lon_deg, share) + 1e-7}));
            const bool shows = at && isOpen(*at);
            if (!run.isEmpty() && (!shows || QLineF(run.back(), *at).length() > kLongestStepPt)) {
                finish(run);
            }
            if (shows) {
                run << *at;
            }
        }
        finish(run);
    }

    QPainterPath path;

private:
    bool isOpen(QPointF at) const {
        for (std::size_t index = 0; index < bounds_.size(); ++index) {
            if (bounds_[index].contains(at) &&
                clearings_[index].containsPoint(at, Qt::WindingFill)) {
                return false;
            }
        }
        return map_.area_pt.adjusted(-4, -4, 4, 4).contains(at);
    }

    void finish(QPolygonF& run) {
        if (run.size() > 2) {
            path.addPolygon(run);
        }
        run.clear();
    }

    const PageMap& map_;
    const Turn& turn_;
    const std::vector<QPolygonF>& clearings_;
    std::vector<QRectF> bounds_;
    double step_deg_;
};

} // namespace

double intervalDeg(const PageMap& map, double least_gap_pt) {
    const double least_deg = degrees(least_gap_pt * radiansPerPoint(map));
    for (const double minutes : {1.0 / 60, 1.0 / 12, 0.25, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0,
                                 120.0, 300.0, 600.0, 900.0}) {
        if (minutes / 60 >= least_deg) {
            return minutes / 60;
        }
    }
    return 30;
}

QPainterPath graticuleLines(const PageMap& map, const Turn& turn, double interval_deg,
                            const std::vector<QPolygonF>& clearings) {
    const Region sight = sightOf(map, turn);
    const auto below = [&](double angle_deg) { return qFloor(angle_deg / interval_deg); };
    const int pole = qRound(90 / interval_deg);
    const int south = std::max(below(sight.south_deg) - 1, -pole);
    const int north = std::min(below(sight.north_deg) + 2, pole);
    // Round a pole the meridians crowd together, so there are no more than 24 of them.
    const bool all_round = sight.east_deg - sight.west_deg > 300;
    const int stride = all_round ? qCeil(15 / interval_deg - 1e-6) : 1;
    const int west = all_round ? -2 * pole : below(sight.west_deg) - 1;
    const int east = all_round ? 2 * pole : below(sight.east_deg) + 2;

    Tracer tracer(map, turn, clearings);
    for (int row = std::max(south, 1 - pole); row <= std::min(north, pole - 1); ++row) {
        tracer.trace({row * interval_deg, west * interval_deg},
                     {row * interval_deg, east * interval_deg});
    }
    for (int column = west; column < east; column += stride) {
        // They stop short of the poles, where they would make a blot.
        const double limit_deg = 90 - (column % pole == 0 ? 1e-6 : std::min(interval_deg, 10.0));
        tracer.trace({std::max(south * interval_deg, -limit_deg), column * interval_deg},
                     {std::min(north * interval_deg, limit_deg), column * interval_deg});
    }
    return tracer.path;
}

} // namespace craton
