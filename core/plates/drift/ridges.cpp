#include "core/plates/drift/ridges.h"

#include "core/sphere/sweep.h"

namespace craton::drift {
namespace {

constexpr double kStepRad = 0.008;
/// Motion within about 14° of a border only slides.
constexpr double kLeastOpeningShare = 0.24;
/// A shorter stretch is a kink in some other kind of boundary, and a shorter break is no end.
constexpr int kFewestPoints = 12;
/// Within this distance of a ridge the floor is as young as today's spreading makes it.
constexpr double kReachRad = 0.12;
constexpr double kSlowestHalfRateMmPerYr = 9;

} // namespace

std::vector<Ridge> findRidges(const Plates& plates) {
    std::vector<Ridge> ridges;
    for (const Border& border : traceBorders(plates.plate)) {
        const Polyline line = respaced(smoothed(border.points, 4, border.closed), kStepRad);
        const Vec3 parting = plates.plates[border.left].spin_rad_per_myr -
                             plates.plates[border.right].spin_rad_per_myr;
        int last = -kFewestPoints;
        for (int k = 0; line.size() > 2 && k < std::ssize(line); ++k) {
            const Vec3 velocity = parting.cross(line[k]);
            if (velocity.dot(leftOf(line, k)) <= kLeastOpeningShare * velocity.norm()) {
                continue;
            }
            if (k - last >= kFewestPoints) {
                ridges.push_back({{}, parting});
                last = k - 1;
            }
            Polyline& points = ridges.back().points;
            points.insert(points.end(), line.begin() + last + 1, line.begin() + k + 1);
            last = k;
        }
    }
    std::erase_if(ridges, [](const Ridge& ridge) { return ridge.points.size() < kFewestPoints; });
    return ridges;
}

void renewRidges(double mm_per_yr, Plates& plates) {
    const Field<float> carried_myr = plates.floor_age_myr;
    Sweep sweep(carried_myr.grid());
    for (const auto& [points, parting] : findRidges(plates)) {
        const double length_rad = lengthOf(points);
        for (const Offset& offset : sweep.beside(points, kReachRad)) {
            // A young ridge tapers to a tip at each end.
            const double from_tip = std::min(offset.along_rad, length_rad - offset.along_rad);
            const double reach = kReachRad * std::min(1.0, 0.2 + from_tip / (2.5 * kReachRad));
            const double distance = std::abs(offset.across_rad);
            const double spread_myr = distance / std::max(parting.cross(offset.centre).norm() / 2,
                                                          kSlowestHalfRateMmPerYr * mm_per_yr);
            // Depth goes as the root of age, so it is the roots that must blend smoothly.
            const auto root =
                mix<double>(std::sqrt(spread_myr), std::sqrt(carried_myr[offset.cell]),
                            smoothstep(0.1 * reach, reach, distance));
            float& age_myr = plates.floor_age_myr[offset.cell];
            age_myr = std::min(age_myr, static_cast<float>(square(root)));
        }
    }
}

} // namespace craton::drift
