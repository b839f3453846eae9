#include "core/sphere/sweep.h"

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

template <typename Visit>
void visitCap(const Grid& grid, const Vec3& point, double reach_rad, const Visit& visit) {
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

} // namespace

void forCellsNear(const Grid& grid, const Vec3& point, double reach_rad,
                  const std::function<void(Cell, const Vec3&)>& visit) {
    visitCap(grid, point, reach_rad, visit);
}

std::span<const Offset> Sweep::beside(std::span<const Vec3> line, double reach_rad) {
    for (const Offset& offset : found_) {
        slot_[offset.cell] = -1;
    }
    found_.clear();
    const std::vector<double> along = distancesAlong(line);
    for (std::size_t k = 0; k + 1 < line.size(); ++k) {
        checkCancelled();
        const Vec3 step = line[k + 1] - line[k];
        const double length = along[k + 1] - along[k];
        if (length < 1e-9) {
            continue;
        }
        const Vec3 left = line[k].cross(step);
        const Vec3 middle = (line[k] + line[k + 1]).normalized();
        visitCap(slot_.grid(), middle, reach_rad + length / 2, [&](Cell cell, const Vec3& centre) {
            const double share =
                std::clamp((centre - line[k]).dot(step) / step.squaredNorm(), 0.0, 1.0);
            const Vec3 gap = centre - line[k] - share * step;
            const double distance = gap.norm();
            const int slot = slot_[cell];
            if (distance >= (slot < 0 ? reach_rad : std::abs(found_[slot].across_rad))) {
                return;
            }
            if (slot < 0) {
                slot_[cell] = static_cast<int>(found_.size());
                found_.emplace_back();
            }
            found_[slot_[cell]] = {cell, centre, static_cast<double>(k) + share,
                                   along[k] + share * length,
                                   std::copysign(distance, left.dot(centre))};
        });
    }
    return found_;
}

double valueAt(std::span<const float> values, double index) {
    const auto before = static_cast<std::size_t>(index);
    const std::size_t after = std::min(before + 1, values.size() - 1);
    return mix<double>(values[before], values[after], index - static_cast<double>(before));
}

} // namespace craton
