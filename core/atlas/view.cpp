#include "core/atlas/view.h"

#include <cmath>
#include <utility>

namespace craton {
namespace {

/// The longitude of a point of the Fibonacci lattice, from 0 to 1. Each is a golden angle past the
/// last.
double turnsOf(std::int64_t number) {
    constexpr std::uint64_t kGoldenTurn = 0x9e3779b97f4a7c15U;
    return static_cast<double>(static_cast<std::uint64_t>(number) * kGoldenTurn) * 0x1p-64;
}

/// Picks out the lattice's points within a cap's longitudes, without visiting the rest of the
/// globe.
class Sector {
public:
    Sector(const Vec3& centre, double radius_rad) : middle_(latLonOf(centre).lon_deg / 360) {
        const double latitude = std::abs(portable::asin(centre.z()));
        if (latitude + radius_rad < kPi / 2) {
            half_width_ = portable::asin(std::sin(radius_rad) / std::cos(latitude)) / (2 * kPi);
        }
    }

    std::int64_t first(std::int64_t from, std::int64_t end) const {
        while (from < end && !holds(from)) {
            ++from;
        }
        return from;
    }

    /// The gap from one point in a sector to the next is always a Fibonacci number.
    std::int64_t next(std::int64_t number) const {
        std::int64_t gap = 1;
        std::int64_t before = 1;
        while (!holds(number + gap)) {
            before = std::exchange(gap, gap + before);
        }
        return number + gap;
    }

private:
    bool holds(std::int64_t number) const {
        return std::abs(std::remainder(turnsOf(number) - middle_, 1.0)) <= half_width_;
    }

    /// In turns.
    double middle_;
    double half_width_ = 0.5;
};

} // namespace

Cap capOf(std::span<const Vec3> points) {
    if (points.empty()) {
        return {};
    }
    const Vec3& centre = points[points.size() / 2];
    double least_cosine = 1;
    for (const Vec3& point : points) {
        least_cosine = std::min(least_cosine, point.dot(centre));
    }
    return {centre, portable::acos(least_cosine)};
}

View::View(const Projection& projection, const QRect& part) : projection_(projection), part_(part) {
    constexpr int kSteps = 8;
    constexpr double kWidestMarkPx = 16;
    // For what lies between the samples.
    constexpr double kLeeway = 1.15;
    std::vector<Vec3> samples;
    for (int row = 0; row <= kSteps; ++row) {
        for (int column = 0; column <= kSteps; ++column) {
            const QPointF offset(1.0 * part.width() * column, 1.0 * part.height() * row);
            const auto point = projection.pointAt(part.topLeft() + offset / kSteps);
            if (!point) {
                return;
            }
            samples.push_back(*point);
        }
    }
    sight_ = capOf(samples);
    sight_.radius_rad = kLeeway * sight_.radius_rad + kWidestMarkPx * pixelRad();
}

bool View::mayShow(const Cap& cap) const {
    const double reach_rad = sight_.radius_rad + cap.radius_rad;
    return reach_rad >= kPi || cap.centre.dot(sight_.centre) >= std::cos(reach_rad);
}

std::pair<double, double> View::latitudes(const Vec3& pole, double reach_rad) const {
    const double middle = portable::asin(sight_.centre.dot(pole));
    return {std::max(middle - sight_.radius_rad - reach_rad, -kPi / 2),
            std::min(middle + sight_.radius_rad + reach_rad, kPi / 2)};
}

// A Fibonacci lattice: it has no rows, and its points are numbered from south to north.
std::vector<Vec3> View::scatter(double spacing_px, double reach_px) const {
    const double count = std::ceil(4 * kPi / square(spacing_px * pixelRad()));
    const double reach_rad = reach_px * pixelRad();
    const auto [south, north] = latitudes(Vec3::UnitZ(), reach_rad);
    const auto number_at = [&](double latitude) {
        return static_cast<std::int64_t>(std::ceil((std::sin(latitude) + 1) / 2 * count - 0.5));
    };
    const Sector sector(sight_.centre, sight_.radius_rad + reach_rad);
    std::vector<Vec3> points;
    const std::int64_t end = number_at(north);
    for (std::int64_t number = sector.first(number_at(south), end); number < end;
         number = sector.next(number)) {
        const double z = 2 * (static_cast<double>(number) + 0.5) / count - 1;
        const double longitude = 2 * kPi * turnsOf(number);
        const double ring = std::sqrt(1 - z * z);
        const Vec3 point(ring * std::cos(longitude), ring * std::sin(longitude), z);
        if (mayShow({point, reach_rad})) {
            points.push_back(point);
        }
    }
    return points;
}

SymbolAxes View::axesAt(const Vec3& point, const Vec3& forward) const {
    const Vec3 ahead = tangentPart(point, forward).normalized() * pixelRad();
    SymbolAxes axes{point, ahead, point.cross(ahead)};
    if (projection_.isTexture()) {
        return axes;
    }
    constexpr double kProbePx = 0.05;
    const auto here = projection_.positionOf(point);
    const auto to_front = projection_.positionOf(axes.at(kProbePx, 0));
    const auto to_left = projection_.positionOf(axes.at(0, kProbePx));
    if (!here || !to_front || !to_left) {
        return axes;
    }
    const QPointF front = (*to_front - *here) / kProbePx;
    const QPointF side = (*to_left - *here) / kProbePx;
    const double length2 = QPointF::dotProduct(front, front);
    const double area = std::abs(front.x() * side.y() - front.y() * side.x());
    // Where a map is squeezed, as at a globe's rim, symbols are squeezed too. An enormous area
    // means that a probe fell across the map's cut.
    if (area < 1 || std::max(length2, QPointF::dotProduct(side, side)) > 1e5) {
        return axes;
    }
    const Vec3 square_on = axes.left - axes.forward * (QPointF::dotProduct(front, side) / length2);
    return {point, axes.forward / std::sqrt(length2), square_on * (std::sqrt(length2) / area)};
}

} // namespace craton
