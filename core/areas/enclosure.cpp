#include "core/areas/enclosure.h"

#include "core/sphere/sweep.h"

namespace craton {
namespace {

/// The cosine of 85°: the projection has no room for more.
constexpr double kLeastDot = 0.087;
/// Short enough for a sweep, and so that a long side weighs its length in the centre.
constexpr double kLongestSideRad = 0.1;

Polyline closedOutline(const Area& area) {
    Polyline outline{pointAt(area.outline.back())};
    for (const LatLon& corner : area.outline) {
        const Vec3 from = outline.back();
        const Vec3 to = pointAt(corner);
        const double length_rad = angleBetween(from, to);
        const Vec3 heading = tangentPart(from, to).normalized();
        const int parts = 1 + static_cast<int>(length_rad / kLongestSideRad);
        for (int part = 1; part < parts; ++part) {
            outline.push_back(travel(from, heading, length_rad * part / parts));
        }
        outline.push_back(to);
    }
    return outline;
}

} // namespace

Enclosure::Enclosure(const Area& area) {
    if (area.outline.size() < 3) {
        throw InputError(translatable("Core", "an area's outline needs at least three points"));
    }
    outline_ = closedOutline(area);
    Vec3 sum = 1e-12 * outline_.front();
    for (std::size_t k = 1; k < outline_.size(); ++k) {
        sum += (outline_[k - 1] + outline_[k]) * (outline_[k - 1] - outline_[k]).norm();
    }
    centre_ = sum.normalized();
    east_ = eastAt(centre_);
    north_ = centre_.cross(east_);
    for (const Vec3& point : outline_) {
        least_dot_ = std::min(least_dot_, point.dot(centre_));
        corners_.push_back(flat(point));
    }
    if (least_dot_ < kLeastDot) {
        throw InputError(translatable("Core", "an area must fit on one side of the globe"));
    }
}

Eigen::Vector2d Enclosure::flat(const Vec3& point) const {
    return Eigen::Vector2d(point.dot(east_), point.dot(north_)) / point.dot(centre_);
}

bool Enclosure::holds(const Vec3& point) const {
    if (point.dot(centre_) < least_dot_) {
        return false;
    }
    const Eigen::Vector2d at = flat(point);
    int windings = 0;
    for (std::size_t k = 1; k < corners_.size(); ++k) {
        const Eigen::Vector2d from = corners_[k - 1] - at;
        const Eigen::Vector2d to = corners_[k] - at;
        const bool rises = to.y() > 0;
        if (rises != (from.y() > 0) && rises == (from.x() * to.y() > from.y() * to.x())) {
            windings += rises ? 1 : -1;
        }
    }
    return windings != 0;
}

Field<float> Enclosure::outsideRad(const Grid& grid, double reach_rad) const {
    constexpr float kLeastRad = 1e-9F;
    Field<float> distance_rad(grid, static_cast<float>(reach_rad));
    Sweep sweep(grid);
    for (const Offset& offset : sweep.beside(outline_, reach_rad)) {
        distance_rad[offset.cell] =
            std::max(kLeastRad, static_cast<float>(std::abs(offset.across_rad)));
    }
    forEachCell(grid, [&](Cell cell, const Vec3& centre) {
        distance_rad[cell] *= holds(centre) ? -1.0F : 1.0F;
    });
    return distance_rad;
}

} // namespace craton
