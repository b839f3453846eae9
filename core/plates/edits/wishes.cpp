#include "core/plates/edits/wishes.h"

#include "core/plates/edits/edit_plates.h"
#include "core/plates/edits/motion.h"
#include "core/plates/edits/painting.h"
#include "core/plates/edits/steering.h"

namespace craton {
namespace {

using Verdict = Answer::Verdict;

/// Comfortably more than the shortest stretch to which History gives a class of its own.
constexpr double kStretchKm = 1100;
/// A belt tapers for some hundreds of kilometres at each end, so a shorter one has no crest.
constexpr double kShortestSeamKm = 400;

// India meets Asia at about the first rate, and Nazca meets South America at more than the second.
constexpr double kCollidingMmPerYr = 40;
constexpr double kSinkingMmPerYr = 55;
constexpr double kOpeningMmPerYr = 32;
/// Motion that is this share of the wanted rate needs no help.
constexpr double kEnoughShare = 0.7;

/// From a trench to the crest of the range behind it.
constexpr double kCrestKm = 300;
constexpr double kLongestSeawayKm = 4400;
/// A smaller change of speed is not worth an edit.
constexpr double kLeastChangeMmPerYr = 0.3;

constexpr Outcome outcomeOf(Wish wish) {
    constexpr std::array kOutcomes{Outcome::Mountains, Outcome::Ocean, Outcome::Sliding};
    return kOutcomes[static_cast<int>(wish)];
}

class Solver {
public:
    Solver(const Plates& plates, std::span<const Seam> seams, SeamPoint where, Wish wish)
        : plates_(plates), seams_(seams), seam_(seams[where.seam]), index_(where.index),
          wish_(wish), km_(1 / plates.radius_km) {
        const auto [first, last] = stretchAround(seam_, index_, plates.radius_km);
        const bool collides = seam_.land_on_left[index_] != 0 && seam_.land_on_right[index_] != 0;
        const std::array rates{collides ? kCollidingMmPerYr : kSinkingMmPerYr, -kOpeningMmPerYr,
                               0.0};
        demand_ = {where.seam, first, last, rates[static_cast<int>(wish)]};
    }

    /// Whether these motions close, part or slide as wished, whatever the crust.
    bool suits(std::span<const Plate> motions) const {
        const Outcome outcome = outcomesAlong(seam_, motions, plates_.radius_km)[index_];
        if (wish_ == Wish::Sliding) {
            return outcome == Outcome::Sliding;
        }
        const bool closes = outcome == Outcome::Mountains || outcome == Outcome::Islands;
        const int middle = (demand_.first + demand_.last) / 2;
        return outcome != Outcome::Sliding && closes == (wish_ == Wish::Mountains) &&
               closingAt(middle, motions) / demand_.closing_mm_per_yr >= kEnoughShare;
    }

    std::vector<Plate> steered() const { return steerPlates(plates_, seams_, demand_); }

    /// Land along the side that has more of it already, unless the range has enough to stand on.
    std::optional<PlateEdit> footing() const {
        const auto land_share = [&](double side) {
            double sum = 0;
            for (int k = demand_.first; k <= demand_.last; ++k) {
                sum += landAt(k, side * 0.6 * kCrestKm) + landAt(k, side * 1.3 * kCrestKm);
            }
            return sum / (2 * (demand_.last - demand_.first + 1));
        };
        const double side = land_share(1) >= land_share(-1) ? 1 : -1;
        if (land_share(side) > 0.85) {
            return std::nullopt;
        }
        PlateEdit edit{.kind = PlateEdit::Kind::Continent, .radius_km = 0.4 * kCrestKm};
        for (int k = demand_.first; k <= demand_.last; k += 2) {
            edit.points.push_back(recorded(beside(k, side * kCrestKm)));
        }
        return edit;
    }

    /// A seaway for as far as the plates part, unless the place is at sea already.
    std::optional<PlateEdit> seaway(std::span<const Plate> motions) const {
        const std::vector<Outcome> outcomes = outcomesAlong(seam_, motions, plates_.radius_km);
        const auto is_wet = [&](double side) {
            return landAt(index_, side * 100) + landAt(index_, side * 250) == 0;
        };
        if (outcomes[index_] == Outcome::Ocean && (is_wet(1) || is_wet(-1))) {
            return std::nullopt;
        }
        const auto goes_on = [&](int k) {
            return k >= 0 && k < std::ssize(outcomes) &&
                   (outcomes[k] == Outcome::Rift || outcomes[k] == Outcome::Ocean) &&
                   std::abs(k - index_) * stepKm() < kLongestSeawayKm / 2;
        };
        int first = demand_.first;
        int last = demand_.last;
        while (goes_on(first - 1)) {
            --first;
        }
        while (goes_on(last + 1)) {
            ++last;
        }
        static_assert(kOpeningMmPerYr * kSeawayMyr > kNarrowestSeawayKm);
        PlateEdit edit{.kind = PlateEdit::Kind::Ocean, .speed_mm_per_yr = kOpeningMmPerYr};
        // It runs a little past the seam's ends, so that it is still wide there.
        edit.points.push_back(recorded(ahead(first, -1)));
        for (int k = first; k <= last; k += 3) {
            edit.points.push_back(recorded(seam_.points[k]));
        }
        edit.points.push_back(recorded(ahead(last, 1)));
        return edit;
    }

private:
    double stepKm() const { return angleBetween(seam_.points[0], seam_.points[1]) / km_; }
    Vec3 beside(int k, double left_km) const {
        return travel(seam_.points[k], seam_.leftwards[k], left_km * km_);
    }
    Vec3 ahead(int k, double way) const {
        return travel(seam_.points[k], seam_.leftwards[k].cross(seam_.points[k]), way * 400 * km_);
    }
    int landAt(int k, double left_km) const {
        return plates_.continental.nearest(beside(k, left_km));
    }
    double closingAt(int k, std::span<const Plate> motions) const {
        return -slipAt(seam_, k, motions, plates_.radius_km).dot(seam_.leftwards[k]);
    }

    const Plates& plates_;
    std::span<const Seam> seams_;
    const Seam& seam_;
    int index_;
    Wish wish_;
    double km_;
    Demand demand_;
};

/// Whether the edits, once made, give the wished outcome at a point.
bool comesTrue(const Plates& plates, std::uint64_t seed, std::span<const PlateEdit> edits,
               SeamPoint where, Wish wish) {
    const Plates edited = editPlates(plates, seed, edits);
    const Seam seam = traceSeams(edited)[where.seam];
    return outcomesAlong(seam, edited.plates, edited.radius_km)[where.index] == outcomeOf(wish);
}

} // namespace

std::pair<int, int> stretchAround(const Seam& seam, int index, double planet_radius_km) {
    const double step_km = angleBetween(seam.points[0], seam.points[1]) * planet_radius_km;
    const int last = static_cast<int>(seam.points.size()) - 1;
    const int steps = std::clamp(static_cast<int>(kStretchKm / step_km), 2, last);
    const int first = std::clamp(index - steps / 2, 0, last - steps);
    return {first, first + steps};
}

Answer grantWish(const Plates& plates, std::uint64_t seed, std::span<const Seam> seams,
                 std::span<const LatLon> places, SeamPoint where, Wish wish) {
    const Seam& seam = seams[where.seam];
    if (lengthOf(seam.points) * plates.radius_km < kShortestSeamKm) {
        return {Verdict::TooShort};
    }
    const Solver solver(plates, seams, where, wish);
    const std::vector<Plate> motions =
        solver.suits(plates.plates) ? plates.plates : solver.steered();
    Answer answer{.changed_km = outcomesChangedKm(plates, seams, motions)};
    for (const Label plate : {seam.left, seam.right}) {
        const Vec3& spin = motions[plate].spin_rad_per_myr;
        if ((spin - plates.plates[plate].spin_rad_per_myr).norm() * plates.radius_km >
            kLeastChangeMmPerYr) {
            answer.edits.push_back(motionEdit(places[plate], spin, plates.radius_km));
        }
    }
    if (wish != Wish::Sliding) {
        if (auto crust = wish == Wish::Mountains ? solver.footing() : solver.seaway(motions)) {
            answer.edits.push_back(std::move(*crust));
        }
    }
    if (!solver.suits(motions) || !comesTrue(plates, seed, answer.edits, where, wish)) {
        return {Verdict::TooCrooked};
    }
    return answer.edits.empty() ? Answer{Verdict::AlreadySo} : answer;
}

} // namespace craton
