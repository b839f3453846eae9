#include "core/history/floor_age.h"

#include "core/history/boundaries.h"

namespace craton {
namespace {

/// Distance off a piece's band of flow counts this many times, so the age steps between bands.
constexpr double kSidewaysPenalty = 2.5;

/// A slower ridge than Earth's slow ones has not always been so slow.
constexpr double kSlowestHalfRateMmPerYr = 13;

/// A piece of ridge, in the frame of the pole about which its plates part.
struct Source {
    Vec3 pole;
    /// The middle's height along the pole, and its unit direction from the pole's axis.
    double height = 0;
    Vec3 outward;
    double ring = 1;
    double half_length_rad = 0;
    double half_rate_rad_per_myr = 0;

    /// A cheap bound below `ageAt`.
    double leastAgeAt(const Vec3& point) const {
        return kSidewaysPenalty * (std::abs(point.dot(pole) - height) - half_length_rad) /
               half_rate_rad_per_myr;
    }

    double ageAt(const Vec3& point) const {
        const double point_height = point.dot(pole);
        const double point_ring = std::sqrt(std::max(1e-9, 1 - square(point_height)));
        const double sideways =
            std::sqrt(square(point_height - height) + square(point_ring - ring));
        const double off_band = std::max(0.0, sideways - half_length_rad);
        const double chord2 = std::max(0.0, 2 - 2 * point.dot(outward) / point_ring);
        const double along2 = chord2 * (1 + chord2 / 10) * ring * point_ring;
        return std::sqrt(along2 + square(kSidewaysPenalty * off_band)) / half_rate_rad_per_myr;
    }
};

Source sourceOf(const Plates& plates, const Boundary& ridge) {
    const Vec3 middle = (ridge.points.front() + ridge.points.back()).normalized();
    const Vec3 velocity = relativeVelocity(plates, ridge.left, ridge.right, middle);
    const Vec3 spin =
        plates.plates[ridge.left].spin_rad_per_myr - plates.plates[ridge.right].spin_rad_per_myr;
    // The flow here, with the rigid plates' twist about the vertical.
    const Vec3 pole =
        (middle.cross(velocity) / plates.radius_km + middle * middle.dot(spin)).normalized();
    const Vec3 outward = middle - pole * pole.dot(middle);
    return {pole,
            pole.dot(middle),
            outward.normalized(),
            outward.norm(),
            lengthOf(ridge.points) / 2,
            std::max(velocity.norm() / 2, kSlowestHalfRateMmPerYr) / plates.radius_km};
}

} // namespace

Field<float> floorAge(const Plates& plates, const History& history) {
    std::vector<std::vector<Source>> sources(plates.plates.size());
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.kind == BoundaryClass::Ridge) {
            sources[boundary.left].push_back(sourceOf(plates, boundary));
            sources[boundary.right].push_back(sources[boundary.left].back());
        }
    }
    return tabulate<float>(history.plate.grid(), [&](Cell cell, const Vec3& point) {
        double age_myr = 1e4;
        for (const Source& source : sources[history.plate[cell]]) {
            if (source.leastAgeAt(point) < age_myr) {
                age_myr = std::min(age_myr, source.ageAt(point));
            }
        }
        // Eases into the limit, so that it leaves no edge.
        return age_myr / std::sqrt(1 + square(age_myr / kOldestFloorMyr));
    });
}

} // namespace craton
