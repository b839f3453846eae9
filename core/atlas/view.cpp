#include "core/atlas/view.h"

#include <cmath>

namespace craton {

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

std::pair<double, double> View::latitudes(double reach_rad) const {
    const double middle = portable::asin(sight_.centre.z());
    return {std::max(middle - sight_.radius_rad - reach_rad, -kPi / 2),
            std::min(middle + sight_.radius_rad + reach_rad, kPi / 2)};
}

// A Fibonacci lattice: it has no rows, and its points are numbered from south to north.
std::vector<Vec3> View::scatter(double spacing_px, double reach_px) const {
    const double count = std::ceil(4 * kPi / square(spacing_px * pixelRad()));
    const double reach_rad = reach_px * pixelRad();
    const auto [south, north] = latitudes(reach_rad);
    const auto number_at = [&](double latitude) {
        return static_cast<std::int64_t>(std::ceil((std::sin(latitude) + 1) / 2 * count - 0.5));
    };
    std::vector<Vec3> points;
    const std::int64_t end = number_at(north);
    for (std::int64_t number = number_at(south); number < end; ++number) {
        const double z = 2 * (static_cast<double>(number) + 0.5) / count - 1;
        const double turns = static_cast<double>(number) * std::numbers::phi;
        const double longitude = 2 * kPi * (turns - std::floor(turns));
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
