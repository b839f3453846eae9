#include "core/strokes/footprint.h"

#include <bit>
#include <numeric>

namespace craton {
namespace {

constexpr int kPatchSide = 8;

} // namespace

Footprint::Footprint(const Grid& grid, std::span<const Vec3> line, std::span<const Carried> carried,
                     double reach_rad)
    : grid_(grid), reach_chord_(2 * portable::sin(std::min(reach_rad, kPi) / 2)) {
    for (std::size_t k = 0; k + 1 < line.size(); ++k) {
        const Vec3 step = line[k + 1] - line[k];
        const double length2 = std::max(step.squaredNorm(), 1e-18);
        segments_.push_back({line[k], step, line[k].cross(step).normalized(), 1 / length2,
                             carried[k], carried[k + 1] - carried[k]});
        softness2_ = std::max(softness2_, 2 * length2);
    }
    std::vector<int> all(segments_.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<Patch> open;
    open.reserve(kFaces);
    const auto whole = static_cast<int>(std::bit_ceil(static_cast<unsigned>(grid.side())));
    for (int face = 0; face < kFaces; ++face) {
        open.push_back({face, 0, 0, whole, all});
    }
    while (!open.empty()) {
        checkCancelled();
        Patch patch = std::move(open.back());
        open.pop_back();
        narrow(patch);
        if (patch.segments.empty()) {
            continue;
        }
        if (patch.side <= kPatchSide) {
            patches_.push_back(std::move(patch));
            continue;
        }
        const int half = patch.side / 2;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const int column = patch.column + half * (quarter % 2);
            const int row = patch.row + half * (quarter / 2);
            if (std::max(column, row) < grid.side()) {
                open.push_back({patch.face, column, row, half, patch.segments});
            }
        }
    }
}

void Footprint::narrow(Patch& patch) const {
    const int right = std::min(patch.column + patch.side, grid_.side()) - 1;
    const int top = std::min(patch.row + patch.side, grid_.side()) - 1;
    const Vec3 middle = grid_.centre(patch.face, (patch.column + right) / 2, (patch.row + top) / 2);
    double radius = 0;
    for (const int column : {patch.column, right}) {
        for (const int row : {patch.row, top}) {
            radius = std::max(radius, (grid_.centre(patch.face, column, row) - middle).norm());
        }
    }
    std::erase_if(patch.segments, [&](int index) {
        const Segment& segment = segments_[index];
        const Vec3 gap = middle - segment.from - segment.shareAt(middle) * segment.step;
        return gap.squaredNorm() > square(reach_chord_ + radius);
    });
}

bool Footprint::measure(const Patch& patch, Bearing& bearing) const {
    const double reach2 = square(reach_chord_);
    double least2 = reach2;
    double weights = 0;
    double across = 0;
    Carried carried = Carried::Zero();
    for (const int index : patch.segments) {
        const Segment& segment = segments_[index];
        const double share = segment.shareAt(bearing.centre);
        const double gap2 = (bearing.centre - segment.from - share * segment.step).squaredNorm();
        if (gap2 < reach2) {
            const double weight = square((reach2 - gap2) / square(gap2 + softness2_));
            least2 = std::min(least2, gap2);
            weights += weight;
            across += weight * segment.left.dot(bearing.centre);
            carried += weight * (segment.carried + share * segment.change);
        }
    }
    if (weights <= 0) {
        return false;
    }
    bearing.distance_rad = 2 * portable::asin(std::sqrt(least2) / 2);
    bearing.across_rad = std::clamp(across / weights, -bearing.distance_rad, bearing.distance_rad);
    bearing.carried = carried / weights;
    return true;
}

void Footprint::forEach(const std::function<void(int, const Bearing&)>& visit) const {
    parallelBlocks(patchCount(), 4, [&](std::int64_t begin, std::int64_t end) {
        for (auto index = static_cast<int>(begin); index < end; ++index) {
            const Patch& patch = patches_[index];
            const int right = std::min(patch.column + patch.side, grid_.side());
            const int top = std::min(patch.row + patch.side, grid_.side());
            for (int row = patch.row; row < top; ++row) {
                for (int column = patch.column; column < right; ++column) {
                    Bearing bearing{.cell = grid_.cell(patch.face, column, row),
                                    .centre = grid_.centre(patch.face, column, row)};
                    if (measure(patch, bearing)) {
                        visit(index, bearing);
                    }
                }
            }
        }
    });
}

} // namespace craton
