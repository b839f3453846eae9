#include "core/plates/edits/seams.h"

#include "core/sphere/filters.h"

namespace craton {
namespace {

// As in core/history/boundaries.cpp. A test holds the two to the same classes.
constexpr double kStepRad = 0.008;
constexpr double kSmoothingSteps = 5;
constexpr double kLeastClosingShare = 0.24;
constexpr double kShortestStretchKm = 800;

/// Shares each run that is too short out between those beside it, the shortest first.
void dropShortRuns(std::vector<Outcome>& outcomes, std::ptrdiff_t shortest) {
    while (true) {
        auto first = outcomes.begin();
        auto last = outcomes.end();
        for (auto start = outcomes.begin(); start != outcomes.end();) {
            const auto end =
                std::find_if(start, outcomes.end(), [&](Outcome other) { return other != *start; });
            if (end - start < last - first) {
                first = start;
                last = end;
            }
            start = end;
        }
        if (last - first >= std::min(shortest, std::ssize(outcomes))) {
            return;
        }
        const Outcome before = first == outcomes.begin() ? *last : *(first - 1);
        const Outcome after = last == outcomes.end() ? before : *last;
        const auto middle = first + (last - first + 1) / 2;
        std::fill(first, middle, before);
        std::fill(middle, last, after);
    }
}

} // namespace

std::vector<Seam> traceSeams(const Plates& plates) {
    const double km = 1 / plates.radius_km;
    const Field<float> land = blur(asShare(plates.continental), 90 * km);
    const auto is_land = [&](const Vec3& point, const Vec3& aside) -> Flag {
        return land.at(Vec3(point + aside * 170 * km)) + land.at(Vec3(point + aside * 380 * km)) >
               0.85;
    };
    std::vector<Seam> seams;
    for (const Border& border : traceBorders(plates.plate)) {
        Seam seam{border.left, border.right,
                  respaced(smoothed(border.points, kSmoothingSteps, border.closed), kStepRad)};
        if (seam.points.size() < 3) {
            continue;
        }
        for (int k = 0; k < std::ssize(seam.points); ++k) {
            seam.leftwards.push_back(leftOf(seam.points, k));
            seam.land_on_left.push_back(is_land(seam.points[k], seam.leftwards[k]));
            seam.land_on_right.push_back(is_land(seam.points[k], -seam.leftwards[k]));
        }
        seams.push_back(std::move(seam));
        checkCancelled();
    }
    return seams;
}

Vec3 slipAt(const Seam& seam, int index, std::span<const Plate> plates, double planet_radius_km) {
    const Vec3& point = seam.points[index];
    return (plates[seam.left].velocityAt(point) - plates[seam.right].velocityAt(point)) *
           planet_radius_km;
}

std::vector<Outcome> outcomesAlong(const Seam& seam, std::span<const Plate> plates,
                                   double planet_radius_km) {
    std::vector<Outcome> outcomes;
    for (int k = 0; k + 1 < std::ssize(seam.points); ++k) {
        const Vec3 slip = slipAt(seam, k, plates, planet_radius_km);
        const double closing = -slip.dot(seam.leftwards[k]);
        const int continents = seam.land_on_left[k] + seam.land_on_right[k];
        if (std::abs(closing) <= kLeastClosingShare * slip.norm() + 0.5) {
            outcomes.push_back(Outcome::Sliding);
        } else if (closing > 0) {
            outcomes.push_back(continents > 0 ? Outcome::Mountains : Outcome::Islands);
        } else {
            outcomes.push_back(continents == 2 ? Outcome::Rift : Outcome::Ocean);
        }
    }
    dropShortRuns(outcomes, static_cast<int>(kShortestStretchKm / planet_radius_km / kStepRad));
    outcomes.push_back(outcomes.back());
    return outcomes;
}

double outcomesChangedKm(const Plates& plates, std::span<const Seam> seams,
                         std::span<const Plate> motions) {
    int points = 0;
    for (const Seam& seam : seams) {
        const std::vector<Outcome> before = outcomesAlong(seam, plates.plates, plates.radius_km);
        const std::vector<Outcome> after = outcomesAlong(seam, motions, plates.radius_km);
        for (std::size_t k = 0; k < before.size(); ++k) {
            points += before[k] != after[k] ? 1 : 0;
        }
    }
    return points * kStepRad * plates.radius_km;
}

std::optional<SeamPoint> nearestSeamPoint(std::span<const Seam> seams, const Vec3& point) {
    std::optional<SeamPoint> nearest;
    double nearness = -2;
    for (int seam = 0; seam < std::ssize(seams); ++seam) {
        for (int k = 0; k < std::ssize(seams[seam].points); ++k) {
            if (const double dot = seams[seam].points[k].dot(point); dot > nearness) {
                nearness = dot;
                nearest = {seam, k};
            }
        }
    }
    return nearest;
}

} // namespace craton
