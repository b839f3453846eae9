#include "core/sphere/sweep.h"

#include "core/sphere/cluster.h"
#include "core/sphere/polyline.h"

#include <cmath>

namespace craton {
namespace {

/// The cells of a face whose angle from its axis, in one coordinate, lets them touch a cap.
std::pair<int, int> spanOf(double share, double depth, double sine_of_reach, int side) {
    const double sideways = depth * portable::tan((share - 0.5) * kPi / 2);
    const double half = portable::asin(sine_of_reach / std::sqrt(square(depth) + square(sideways)));
    const double first = std::floor((share - half * 2 / kPi) * side);
    const double last = std::floor((share + half * 2 / kPi) * side);
    return {static_cast<int>(std::max(first, 0.0)), static_cast<int>(std::min(last, side - 1.0))};
}

} // namespace

void forCellsNear(const Grid& grid, const Vec3& point, double reach_rad,
                  const std::function<void(Cell, const Vec3&)>& visit) {
    const double least_dot = portable::cos(reach_rad);
    const double sine = portable::sin(reach_rad);
    // No point of a face is further than 0.956 radians from its axis.
    const double least_depth = portable::cos(0.956 + reach_rad);
    for (int face = 0; face < kFaces; ++face) {
        const double depth = point[face / 2] * (face % 2 == 0 ? 1 : -1);
        if (depth < least_depth) {
            continue;
        }
        const FacePoint place = locateOn(face, point);
        const auto [left, right] = spanOf(place.u, depth, sine, grid.side());
        const auto [bottom, top] = spanOf(place.v, depth, sine, grid.side());
        for (int row = bottom; row <= top; ++row) {
            for (int column = left; column <= right; ++column) {
                const Vec3 centre = grid.centre(face, column, row);
                if (centre.dot(point) >= least_dot) {
                    visit(grid.cell(face, column, row), centre);
                }
            }
        }
    }
}

inline double Swath::Segment::shareAt(const Vec3& point) const {
    return std::clamp((point - from).dot(step) * per_length2, 0.0, 1.0);
}

Swath::Swath(std::span<const Vec3> line, double reach_rad) : reach_rad_(reach_rad) {
    const std::vector<double> along = distancesAlong(line);
    for (std::size_t k = 0; k + 1 < line.size(); ++k) {
        const Vec3 step = line[k + 1] - line[k];
        const double length = along[k + 1] - along[k];
        if (length >= 1e-9) {
            all_.push_back(static_cast<int>(segments_.size()));
            segments_.push_back(
                {line[k], step, 1 / step.squaredNorm(), static_cast<double>(k), along[k], length});
        }
    }
    if (!line.empty()) {
        length_rad_ = along.back();
        middle_ = line[line.size() / 2];
    }
    for (const Vec3& point : line) {
        radius_ = std::max(radius_, (point - middle_).norm());
    }
}

void Swath::addCells(const Grid& grid, const CellBlock& block, std::vector<Offset>& found) const {
    if ((block.middle - middle_).squaredNorm() < square(block.radius + radius_ + reach_rad_)) {
        search(grid, block, all_, found);
    }
}

void Swath::search(const Grid& grid, const CellBlock& block, std::span<const int> candidates,
                   std::vector<Offset>& found) const {
    if (block.width == 0 || block.height == 0) {
        return;
    }
    std::vector<double> distance2(candidates.size());
    double least2 = 4;
    for (std::size_t k = 0; k < candidates.size(); ++k) {
        const Segment& segment = segments_[candidates[k]];
        distance2[k] = segment.gapTo(block.middle, segment.shareAt(block.middle)).squaredNorm();
        least2 = std::min(least2, distance2[k]);
    }
    // Any other segment is out of reach, or farther than the closest, from all of the block.
    const double limit2 =
        square(std::min(reach_rad_, std::sqrt(least2) + block.radius) + block.radius);
    if (least2 > limit2) {
        return;
    }
    std::vector<int> kept;
    kept.reserve(candidates.size());
    for (std::size_t k = 0; k < candidates.size(); ++k) {
        if (distance2[k] <= limit2) {
            kept.push_back(candidates[k]);
        }
    }
    if (kept.empty()) {
        return;
    }
    if (fitsCluster(block)) {
        measure(grid, block, kept, found);
        return;
    }
    if (block.width > kBlockSide) {
        checkCancelled();
    }
    for (const CellBlock& quarter : quartersOf(grid, block)) {
        search(grid, quarter, kept, found);
    }
}

void Swath::measure(const Grid& grid, const CellBlock& block, std::span<const int> candidates,
                    std::vector<Offset>& found) const {
    std::vector<kernels::Piece> pieces(candidates.size());
    std::ranges::transform(candidates, pieces.begin(), [&](int candidate) {
        const Segment& segment = segments_[candidate];
        return kernels::Piece{asFloats(segment.from - block.middle), asFloats(segment.step),
                              static_cast<float>(segment.per_length2)};
    });
    const std::vector<Vec3> centres = centresOf(grid, block);
    const kernels::Choices closest = closestPieces(clusterOf(centres, block.middle), pieces);
    int k = 0;
    forCellsOf(grid, block, [&](Cell cell, int /*slot*/) {
        const Vec3& centre = centres[k];
        const Segment& segment = segments_[candidates[closest[k++]]];
        const double share = segment.shareAt(centre);
        const double distance2 = segment.gapTo(centre, share).squaredNorm();
        if (distance2 < square(reach_rad_)) {
            found.push_back({cell, centre, segment.index + share,
                             segment.along_rad + share * segment.length_rad,
                             std::copysign(std::sqrt(distance2),
                                           segment.from.cross(segment.step).dot(centre))});
        }
    });
}

std::span<const Offset> Sweep::beside(std::span<const Vec3> line, double reach_rad) {
    found_.clear();
    const Swath swath(line, reach_rad);
    for (int face = 0; face < kFaces; ++face) {
        swath.addCells(grid_, wholeFace(grid_, face), found_);
    }
    return found_;
}

double valueAt(std::span<const float> values, double index) {
    const auto before = static_cast<std::size_t>(index);
    const std::size_t after = std::min(before + 1, values.size() - 1);
    return mix<double>(values[before], values[after], index - static_cast<double>(before));
}

} // namespace craton
