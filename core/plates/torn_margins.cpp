#include "core/plates/torn_margins.h"

#include "core/sphere/noise.h"
#include "core/sphere/polyline.h"
#include "core/sphere/regions.h"
#include "core/sphere/sweep.h"

namespace craton {
namespace {

/// The largest corner that a rift cuts off or fills in: on Earth, about the size of Spain.
constexpr double kLargestCornerSr = 0.014;
constexpr double kLongestReachRad = 0.42;

struct Corner {
    Vec3 before;
    Vec3 at;
    Vec3 after;

    /// Positive where the outline turns left.
    double area() const { return (at - before).cross(after - at).dot(at) / 2; }
};

/// A corner's triangle, ready to test many points.
class Triangle {
public:
    explicit Triangle(const Corner& c)
        : side_(c.area()), at_(c.at),
          normals_{c.before.cross(c.at), c.at.cross(c.after), c.after.cross(c.before)} {}

    bool holds(const Vec3& point) const {
        return point.dot(at_) > 0 && side_ * normals_[0].dot(point) >= 0 &&
               side_ * normals_[1].dot(point) >= 0 && side_ * normals_[2].dot(point) >= 0;
    }

private:
    double side_;
    Vec3 at_;
    std::array<Vec3, 3> normals_;
};

/// Cells and what they become, in order.
using Changes = std::vector<std::pair<Cell, Flag>>;

/// `outline` is a loop with the sea on its left.
Changes straighten(const Noise& torn, Polyline outline, std::span<const Vec3> kept,
                   const Grid& grid) {
    // A small island has only small corners to lose.
    const double largest_sr = std::min(kLargestCornerSr, 0.0022 * square(lengthOf(outline)));
    outline.pop_back();
    const auto corner = [&](std::size_t k) {
        const std::size_t count = outline.size();
        return Corner{outline[(k + count - 1) % count], outline[k], outline[(k + 1) % count]};
    };
    // A corner's size, as a share of the largest that may go there.
    const auto weight = [&](std::size_t k) {
        const Corner c = corner(k);
        const Triangle triangle(c);
        const bool stays =
            std::max({(c.after - c.before).norm(), (c.at - c.before).norm(),
                      (c.after - c.at).norm()}) > kLongestReachRad ||
            std::ranges::any_of(kept, [&](const Vec3& point) { return triangle.holds(point); });
        return stays ? 2
                     : std::abs(c.area()) /
                           (1e-9 + largest_sr * square(smoothstep(-0.55, 0.2, torn(c.at))));
    };
    std::vector<double> weights(outline.size());
    for (std::size_t k = 0; k < outline.size(); ++k) {
        weights[k] = weight(k);
    }
    Changes changes;
    while (outline.size() > 5) {
        const auto least = std::ranges::min_element(weights) - weights.begin();
        if (weights[least] > 1) {
            break;
        }
        const Corner c = corner(least);
        const Vec3 middle = (c.before + c.at + c.after).normalized();
        const double reach = std::max(
            {(c.before - middle).norm(), (c.at - middle).norm(), (c.after - middle).norm()});
        if (std::abs(c.area()) > 1e-8) {
            const Triangle triangle(c);
            forCellsNear(grid, middle, 1.02 * reach, [&](Cell cell, const Vec3& point) {
                if (triangle.holds(point)) {
                    changes.emplace_back(cell, c.area() > 0 ? 1 : 0);
                }
            });
        }
        outline.erase(outline.begin() + least);
        weights.erase(weights.begin() + least);
        for (const std::size_t k :
             {(least + outline.size() - 1) % outline.size(), least % outline.size()}) {
            weights[k] = weight(k);
        }
    }
    return changes;
}

} // namespace

void tearMargins(std::uint64_t seed, std::span<const Nucleus> nuclei, Field<Flag>& continental) {
    const Noise torn(Key(seed)("torn margins"), 0.9);
    std::vector<Vec3> kept;
    for (const Nucleus& nucleus : nuclei) {
        kept.push_back(pointAt(nucleus.at));
    }
    const auto crust =
        tabulate<Label>(continental.grid(), [&](Cell cell) { return continental[cell]; });
    const std::vector<Border> outlines = traceBorders(crust);
    std::vector<Changes> changes(outlines.size());
    parallelFor(static_cast<int>(outlines.size()), [&](int index) {
        changes[index] = straighten(torn, outlines[index].points, kept, crust.grid());
    });
    for (const Changes& along_outline : changes) {
        for (const auto& [cell, flag] : along_outline) {
            continental[cell] = flag;
        }
    }
}

} // namespace craton
