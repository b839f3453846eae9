#include "core/io/exports/contours.h"

#include "core/sphere/parallel.h"

#include <map>

namespace craton {
namespace {

/// A crossing keeps this share of a step from each node, so that rings stay apart when rounded.
constexpr double kLeastShare = 0.02;

/// Values at the nodes of a box that does not cross the date line. Beyond it, all is outside.
class Nodes {
public:
    Nodes(const std::function<float(LatLon)>& inside, const Region& box, double step_deg)
        : box_(box), columns_(std::max(1, qRound(box.widthDeg() / step_deg))),
          rows_(std::max(1, qRound((box.north_deg - box.south_deg) / step_deg))),
          values_(static_cast<std::size_t>(columns_ + 1) * (rows_ + 1)) {
        parallelFor(rows_ + 1, [&](int row) {
            for (int column = 0; column <= columns_; ++column) {
                const QPointF at = placeOf({column, row});
                values_[indexOf({column, row})] = inside({at.y(), at.x()});
            }
        });
    }

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    bool isInside(QPoint node) const { return exists(node) && values_[indexOf(node)] > 0; }

    QPointF crossing(QPoint in, QPoint out) const {
        if (!exists(out)) {
            return placeOf(in);
        }
        const double high = values_[indexOf(in)];
        const double share =
            std::clamp(high / (high - values_[indexOf(out)]), kLeastShare, 1 - kLeastShare);
        return placeOf(in) + (placeOf(out) - placeOf(in)) * share;
    }

private:
    bool exists(QPoint node) const { return QRect(0, 0, columns_ + 1, rows_ + 1).contains(node); }
    std::size_t indexOf(QPoint node) const {
        return static_cast<std::size_t>(node.y()) * (columns_ + 1) + node.x();
    }
    QPointF placeOf(QPoint node) const {
        return {mix(box_.west_deg, box_.east_deg, 1.0 * node.x() / columns_),
                mix(box_.south_deg, box_.north_deg, 1.0 * node.y() / rows_)};
    }

    Region box_;
    int columns_;
    int rows_;
    std::vector<float> values_;
};

/// The side between two nodes, by the sum of their positions.
using Side = std::pair<int, int>;

struct Step {
    QPointF from;
    Side to;
};

/// Each leaves the inside on its left. Where a square could go either way, its corners stay apart.
std::map<Side, Step> stepsOf(const Nodes& nodes) {
    const auto side = [](QPoint a, QPoint b) { return Side(a.y() + b.y(), a.x() + b.x()); };
    std::map<Side, Step> steps;
    for (int row = -1; row <= nodes.rows(); ++row) {
        checkCancelled();
        for (int column = -1; column <= nodes.columns(); ++column) {
            const std::array<QPoint, 4> corners{
                {{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}}};
            std::array<bool, 4> in{};
            std::ranges::transform(corners, in.begin(),
                                   [&](QPoint node) { return nodes.isInside(node); });
            for (int k = 0; k < 4; ++k) {
                if (!in[k] || in[(k + 1) % 4]) {
                    continue;
                }
                int back = (k + 3) % 4;
                while (in[back]) {
                    back = (back + 3) % 4;
                }
                steps[side(corners[k], corners[(k + 1) % 4])] = {
                    nodes.crossing(corners[k], corners[(k + 1) % 4]),
                    side(corners[back], corners[(back + 1) % 4])};
            }
        }
    }
    return steps;
}

double signedArea(const QPolygonF& ring) {
    double twice = 0;
    for (qsizetype index = 1; index + 1 < ring.size(); ++index) {
        const QPointF a = ring[index] - ring[0];
        const QPointF b = ring[index + 1] - ring[0];
        twice += a.x() * b.y() - a.y() * b.x();
    }
    return twice / 2;
}

std::vector<GeoPolygon> polygonsIn(const Nodes& nodes) {
    std::map<Side, Step> steps = stepsOf(nodes);
    std::multimap<double, GeoPolygon> by_area;
    std::vector<QPolygonF> holes;
    while (!steps.empty()) {
        QPolygonF ring;
        for (auto step = steps.extract(steps.begin()); step;
             step = steps.extract(step.mapped().to)) {
            ring << step.mapped().from;
        }
        ring << QPointF(ring.front());
        // A corner of the box comes twice.
        ring.resize(ring.size() - std::ssize(std::ranges::unique(ring)));
        if (const double area = signedArea(ring); area > 0) {
            by_area.emplace(area, GeoPolygon{ring});
        } else {
            holes.push_back(ring);
        }
    }
    std::vector<GeoPolygon> polygons;
    std::vector<QRectF> bounds;
    for (auto& [area, polygon] : by_area) {
        bounds.push_back(polygon.front().boundingRect());
        polygons.push_back(std::move(polygon));
    }
    // A hole belongs to the smallest ring round it.
    for (const QPolygonF& hole : holes) {
        checkCancelled();
        for (std::size_t index = 0; index < polygons.size(); ++index) {
            if (bounds[index].contains(hole.front()) &&
                polygons[index].front().containsPoint(hole.front(), Qt::OddEvenFill)) {
                polygons[index].push_back(hole);
                break;
            }
        }
    }
    std::ranges::reverse(polygons);
    return polygons;
}

} // namespace

std::vector<GeoPolygon> polygonsOf(const std::function<float(LatLon)>& inside, const Region& region,
                                   double step_deg) {
    const double west_deg = std::remainder(region.west_deg, 360);
    const double east_deg = west_deg + region.widthDeg();
    std::vector<GeoPolygon> polygons;
    for (const Region& box :
         {Region{region.south_deg, west_deg, region.north_deg, std::min(east_deg, 180.0)},
          Region{region.south_deg, -180, region.north_deg, east_deg - 360}}) {
        if (box.east_deg > box.west_deg) {
            std::ranges::move(polygonsIn(Nodes(inside, box, step_deg)),
                              std::back_inserter(polygons));
        }
    }
    return polygons;
}

Json coordinatesOf(QPointF lon_lat) {
    const auto rounded = [](double angle_deg) { return std::round(angle_deg * 1e6) / 1e6 + 0.0; };
    return Json::array({rounded(lon_lat.x()), rounded(lon_lat.y())});
}

Json coordinatesOf(const QPolygonF& line) {
    Json points = Json::array();
    for (const QPointF point : line) {
        points.push_back(coordinatesOf(point));
    }
    return points;
}

Json geometryOf(const GeoPolygon& polygon) {
    Json rings = Json::array();
    for (const QPolygonF& ring : polygon) {
        rings.push_back(coordinatesOf(ring));
    }
    return {{"type", "Polygon"}, {"coordinates", std::move(rings)}};
}

} // namespace craton
