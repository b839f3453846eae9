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

    bool holds(const Vec3& point) const {
        const double side = area();
        return point.dot(at) > 0 && side * before.cross(at).dot(point) >= 0 &&
               side * at.cross(after).dot(point) >= 0 && side * after.cross(before).dot(point) >= 0;
    }
};

/// `outline` is a loop with the sea on its left.
void straighten(const Noise& torn, Polyline outline, std::span<const Vec3> kept,
                Field<Flag>& continental) {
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
        const bool stays =
            std::max({(c.after - c.before).norm(), (c.at - c.before).norm(),
                      (c.after - c.at).norm()}) > kLongestReachRad ||
            std::ranges::any_of(kept, [&](const Vec3& point) { return c.holds(point); });
        return stays ? 2
                     : std::abs(c.area()) /
                           (1e-9 + largest_sr * square(smoothstep(-0.55, 0.2, torn(c.at))));
    };
    std::vector<double> weights(outline.size());
    for (std::size_t k = 0; k < outline.size(); ++k) {
        weights[k] = weight(k);
    }
    while (outline.size() > 5) {
        const auto least = std::ranges::min_element(weights) - weights.begin();
        if (weights[least] > 1) {
            return;
        }
        const Corner c = corner(least);
        const Vec3 middle = (c.before + c.at + c.after).normalized();
        const double reach = std::max(
            {(c.before - middle).norm(), (c.at - middle).norm(), (c.after - middle).norm()});
        if (std::abs(c.area()) > 1e-8) {
            forCellsNear(continental.grid(), middle, 1.02 * reach,
                         [&](Cell cell, const Vec3& point) {
                             if (c.holds(point)) {
                                 continental[cell] = c.area() > 0 ? 1 : 0;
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
    for (const Border& outline : traceBorders(crust)) {
        straighten(torn, outline.points, kept, continental);
        checkCancelled();
    }
}

} // namespace craton
