#include "core/history/floor_age.h"

#include "core/history/boundaries.h"
#include "core/history/spreading.h"
#include "core/sphere/cluster.h"

namespace craton {
namespace {

/// A slower ridge than Earth's slow ones has not always been so slow.
constexpr double kSlowestHalfRateMmPerYr = 13;

RidgePiece pieceOf(const Plates& plates, const Boundary& ridge) {
    const Vec3 middle = (ridge.points.front() + ridge.points.back()).normalized();
    const Vec3 velocity = relativeVelocity(plates, ridge.left, ridge.right, middle);
    const Vec3 spin =
        plates.plates[ridge.left].spin_rad_per_myr - plates.plates[ridge.right].spin_rad_per_myr;
    // The flow here, with the rigid plates' twist about the vertical.
    const Vec3 pole =
        (middle.cross(velocity) / plates.radius_km + middle * middle.dot(spin)).normalized();
    const Vec3 outward = middle - pole * pole.dot(middle);
    const double half_rate_mm_per_yr = std::max(velocity.norm() / 2, kSlowestHalfRateMmPerYr);
    return {asFloats(pole),
            asFloats(outward.normalized()),
            static_cast<float>(pole.dot(middle)),
            static_cast<float>(outward.norm()),
            static_cast<float>(lengthOf(ridge.points) / 2),
            static_cast<float>(plates.radius_km / half_rate_mm_per_yr)};
}

/// Dates some cells of one plate, no more than a cluster holds.
void dateCells(std::span<const Cell> cells, std::span<const RidgePiece> ridges,
               Field<float>& age_myr) {
    std::vector<Vec3> centres(cells.size());
    std::ranges::transform(cells, centres.begin(),
                           [&](Cell cell) { return age_myr.grid().centre(cell); });
    const ClusterAges ages = youngestAges(clusterOf(centres, Vec3::Zero()), ridges);
    for (std::size_t k = 0; k < cells.size(); ++k) {
        // Eases into the limit, so that it leaves no edge.
        age_myr[cells[k]] =
            static_cast<float>(ages[k] / std::sqrt(1 + square(ages[k] / kOldestFloorMyr)));
    }
}

} // namespace

Field<float> floorAge(const Plates& plates, const History& history) {
    std::vector<std::vector<RidgePiece>> ridges(plates.plates.size());
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.kind == BoundaryClass::Ridge) {
            ridges[boundary.left].push_back(pieceOf(plates, boundary));
            ridges[boundary.right].push_back(ridges[boundary.left].back());
        }
    }
    const Grid& grid = history.plate.grid();
    Field<float> age_myr(grid);
    forEachBlock(grid, [&](const CellBlock& block) {
        std::vector<std::vector<Cell>> waiting(ridges.size());
        const auto date = [&](Label plate) {
            dateCells(waiting[plate], ridges[plate], age_myr);
            waiting[plate].clear();
        };
        forCellsOf(grid, block, [&](Cell cell, int /*slot*/) {
            const Label plate = history.plate[cell];
            waiting[plate].push_back(cell);
            if (waiting[plate].size() == kernels::Cluster::kCount) {
                date(plate);
            }
        });
        for (Label plate = 0; plate < static_cast<Label>(waiting.size()); ++plate) {
            if (!waiting[plate].empty()) {
                date(plate);
            }
        }
    });
    return age_myr;
}

} // namespace craton
