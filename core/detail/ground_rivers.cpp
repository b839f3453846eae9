#include "core/detail/ground_rivers.h"

#include <numeric>

namespace craton {
namespace {

/// From the river to the edge of its valley.
constexpr double kValleyCells = 0.6;
/// The files are this many cells wide, so that a valley and its bends lie within one of them.
constexpr int kFileCells = 2;

/// A channel's width grows with the root of its discharge.
float widthM(float discharge_m3s) {
    return 7 * std::sqrt(std::max(discharge_m3s, 1.0F));
}

} // namespace

RiverReaches::RiverReaches(const std::vector<River>& rivers, const Grid& grid, double radius_m)
    : grid_(4 * std::max(2, grid.side() / kFileCells)), radius_m_(radius_m),
      valley_m_(kValleyCells * grid.spacing() * radius_m), first_(grid_.cellCount() + 1) {
    std::vector<std::pair<Cell, std::int32_t>> entries;
    for (const River& river : rivers) {
        checkCancelled();
        for (std::size_t k = 0; k + 1 < river.points.size(); ++k) {
            const Reach reach{river.points[k],
                              river.points[k + 1] - river.points[k],
                              {river.level_m[k], river.level_m[k + 1]},
                              {widthM(river.discharge_m3s[k]), widthM(river.discharge_m3s[k + 1])}};
            for (const Cell cell : cellsNear(reach)) {
                entries.emplace_back(cell, static_cast<std::int32_t>(reaches_.size()));
                ++first_[cell + 1];
            }
            reaches_.push_back(reach);
        }
    }
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    std::vector<std::int32_t> next = first_;
    filed_.resize(entries.size());
    for (const auto& [cell, reach] : entries) {
        filed_[next[cell]++] = reach;
    }
}

std::vector<Cell> RiverReaches::cellsNear(const Reach& reach) const {
    std::vector<Cell> cells;
    for (const double share : {0.0, 1.0}) {
        const Cell cell = grid_.cellAt(Vec3(reach.from + reach.along * share));
        const Ring ring = grid_.ring(cell);
        cells.push_back(cell);
        cells.insert(cells.end(), ring.begin(), ring.end());
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

bool RiverReaches::anyNear(const FacePoint& place) const {
    const Cell cell = grid_.cellAt(place);
    return first_[cell] < first_[cell + 1];
}

NearRiver RiverReaches::near(const FacePoint& place, const Vec3& point) const {
    NearRiver river;
    double total = 0;
    const Cell cell = grid_.cellAt(place);
    for (std::int32_t entry = first_[cell]; entry < first_[cell + 1]; ++entry) {
        const Reach& reach = reaches_[filed_[entry]];
        const Vec3 offset = point - reach.from;
        const double share =
            std::clamp(offset.dot(reach.along) / (reach.along.squaredNorm() + 1e-30), 0.0, 1.0);
        // The reach is a chord, so it dips under the sphere.
        const double distance_m =
            tangentPart(point, offset - reach.along * share).norm() * radius_m_;
        if (distance_m >= valley_m_) {
            continue;
        }
        const double width_m =
            std::min(mix<double>(reach.width_m[0], reach.width_m[1], share), valley_m_ / 2);
        const double valley = bump(distance_m / valley_m_);
        // The nearest reach all but decides the level.
        const double weight = valley / square(square(distance_m + 1));
        river.level_m += weight * mix<double>(reach.level_m[0], reach.level_m[1], share);
        river.width_m += weight * width_m;
        total += weight;
        river.valley = std::max(river.valley, valley);
        river.bank_m = std::min(river.bank_m, distance_m - width_m / 2);
    }
    if (total > 0) {
        river.level_m /= total;
        river.width_m /= total;
    }
    return river;
}

} // namespace craton
