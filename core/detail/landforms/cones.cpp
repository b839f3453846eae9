#include "core/detail/landforms/cones.h"

#include "core/sphere/random.h"

#include <set>

namespace craton {
namespace {

/// Fuji's upper 1,700 m stand on a base about this many times as wide.
constexpr double kRadiusPerHeight = 5.5;
constexpr double kCraterShare = 0.045;
/// Wide enough that a cone lies within the ring of its file.
constexpr double kFileM = 40'000;
constexpr double kFurthestClimbM = 25'000;

Cell topNear(const Vec3& vent, const Field<float>& height_m, double radius_m) {
    const Grid& grid = height_m.grid();
    Cell top = grid.cellAt(vent);
    const auto steps = static_cast<int>(kFurthestClimbM / radius_m / grid.spacing());
    for (int step = 0; step < steps; ++step) {
        const Ring ring = grid.ring(top);
        const Cell next =
            *std::ranges::max_element(ring, {}, [&](Cell cell) { return height_m[cell]; });
        top = height_m[next] > height_m[top] ? next : top;
    }
    return top;
}

} // namespace

Cones::Cones(std::span<const Vec3> vents, const Field<float>& height_m, double radius_m)
    : files_(4 * std::max(2, static_cast<int>(radius_m * kPi / 2 / kFileM))), radius_m_(radius_m) {
    std::set<Cell> tops;
    for (const Vec3& vent : vents) {
        tops.insert(topNear(vent, height_m, radius_m));
    }
    for (const Cell top : tops) {
        if (height_m[top] <= 0) {
            continue;
        }
        const double tall_m =
            std::min(kTallestM * Key(top).uniform(0.55, 1), 400 + 2.0 * height_m[top]);
        const Cone cone{height_m.grid().centre(top), tall_m, tall_m * kRadiusPerHeight};
        const Cell file = files_.cellAt(cone.top);
        filed_.emplace(file, cone);
        for (const Cell next : files_.ring(file)) {
            filed_.emplace(next, cone);
        }
    }
}

Cones::Flank Cones::at(const Vec3& point, double scale_m) const {
    Flank flank;
    const auto [first, end] = filed_.equal_range(files_.cellAt(point));
    for (auto entry = first; entry != end; ++entry) {
        const Cone& cone = entry->second;
        const Vec3 inwards = (cone.top - point) * (radius_m_ / cone.radius_m);
        const double out = inwards.norm();
        const double shown = smoothstep(0.8, 2, cone.radius_m / scale_m);
        if (out >= 1 || shown == 0) {
            continue;
        }
        // Ash lies at its angle of rest near the top, and lava runs out ever flatter below.
        const double rise = 1 - std::max(out, kCraterShare);
        const double crater = 0.11 * std::max(0.0, 1 - square(out / kCraterShare));
        const double height_m = shown * cone.height_m * (rise * rise * rise - crater);
        if (height_m > flank.height_m) {
            flank = {height_m, inwards.normalized() * (shown * 3 * square(rise) / kRadiusPerHeight),
                     shown * rise};
        }
    }
    return flank;
}

} // namespace craton
