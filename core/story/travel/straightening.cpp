#include "core/story/travel/search.h"

namespace craton::wayfinding {
namespace {

/// Shorter than the narrowest wall of squares that join by their sides.
constexpr double kStepSquares = 0.6;
/// So many such steps stay within the reach of one `Outset`.
constexpr int kStepsAnOutset = 3;
/// A straight line is taken even if it is slower by this share. That is within what the squares'
/// centres and the ground between them differ by, and it keeps a way from trembling.
constexpr double kTolerance = 0.002;
constexpr double kMostToleranceDays = 0.05;
/// Beyond runs of this many steps, longer ones are tried only while shorter ones were of use.
constexpr std::size_t kAlwaysTried = 32;

/// A slight bend is no quicker on the grid's headings, though it may be on the ground. Runs of up
/// to so many steps are tried with their middles moved aside by this share of their length.
constexpr std::size_t kLongestBow = 64;
constexpr double kBow = 0.04;
/// On a way of more steps, the gain would not be seen.
constexpr std::size_t kLongestBowedWay = 400;

/// A spot, with how long the step to it takes.
struct Footfall {
    Spot spot;
    double days = 0;
};
using Trail = std::vector<Footfall>;

class Straightener {
public:
    Straightener(Traveller& traveller, const Way& way, double day)
        : traveller_(traveller), board_(traveller.board()), first_day_(day), trail_{{way.front()}} {
        for (std::size_t k = 1; k < way.size(); ++k) {
            traveller.setOut(way[k - 1], day, Traveller::Detail::Squares, outset_);
            trail_.push_back({way[k], traveller.arrival(way[k - 1], way[k], day, outset_) - day});
            day += trail_.back().days;
        }
    }

    std::size_t size() const { return trail_.size(); }
    Way way() const {
        Way way(trail_.size());
        std::ranges::transform(trail_, way.begin(), &Footfall::spot);
        return way;
    }

    /// Says whether any run is now straight.
    bool cutCorners(std::size_t lead, std::size_t span) {
        bool any_is_straight = false;
        rework(lead, span, [&](const Spot& from, std::span<const Footfall> run, double day) {
            const bool was_straight = isStraight(from, run);
            const double days = daysOf(run);
            const bool is_cut =
                !was_straight && addChord(from, run.back().spot, day,
                                          days + std::min(days * kTolerance, kMostToleranceDays));
            any_is_straight = any_is_straight || was_straight || is_cut;
            return is_cut;
        });
        return any_is_straight;
    }

    void bow(std::size_t lead, std::size_t span) {
        rework(lead, span, [&](const Spot& from, std::span<const Footfall> run, double day) {
            const Spot& to = run.back().spot;
            const Vec3& middle = run[(run.size() - 1) / 2].spot.at;
            const Vec3 aside = kBow * middle.cross(to.at - from.at);
            const double days = daysOf(run) * (1 - kTolerance / 4);
            return run.size() > 2 && std::ranges::any_of(std::array{1.0, -1.0}, [&](double side) {
                       const Vec3 point = (middle + side * aside).normalized();
                       const Square square = board_.squareAt(point);
                       if (!board_.holds(traveller_.medium(), square)) {
                           return false;
                       }
                       chord_.clear();
                       const Spot apex = traveller_.spotAt(square, point);
                       return addChord(from, apex, day, days) &&
                              addChord(apex, to, day + daysOf(chord_), days - daysOf(chord_));
                   });
        });
    }

private:
    /// Offers each run of `span` steps, after the first `lead`, and takes `chord_` in its place if
    /// `betters(from, run, day)`.
    template <typename Betters>
    void rework(std::size_t lead, std::size_t span, const Betters& betters) {
        Trail cut{trail_.front()};
        cut.reserve(trail_.size());
        double day = first_day_;
        for (std::size_t first = 0; first + 1 < trail_.size();) {
            const std::size_t steps = std::min(first == 0 ? lead : span, trail_.size() - 1 - first);
            std::span<const Footfall> run = std::span(trail_).subspan(first + 1, steps);
            chord_.clear();
            if (betters(trail_[first].spot, run, day)) {
                run = chord_;
            }
            cut.insert(cut.end(), run.begin(), run.end());
            day += daysOf(run);
            first += steps;
        }
        trail_ = std::move(cut);
    }

    static double daysOf(std::span<const Footfall> run) {
        double days = 0;
        for (const Footfall& footfall : run) {
            days += footfall.days;
        }
        return days;
    }

    bool isStraight(const Spot& from, std::span<const Footfall> run) const {
        const Vec3 normal = from.at.cross(run.back().spot.at - from.at).normalized();
        const double hair_rad = 0.01 * board_.sideKm(from.square) / board_.radiusKm();
        const Vec3 ahead = run.back().spot.at - from.at;
        const Vec3* before = &from.at;
        return !ahead.isZero(0) && std::ranges::all_of(run, [&](const Footfall& footfall) {
            const Vec3& at = footfall.spot.at;
            return std::abs(normal.dot(at)) < hair_rad &&
                   ahead.dot(at - *std::exchange(before, &at)) >= 0;
        });
    }

    /// Whether the great circle keeps to the medium and takes at most `days`. If so, it has been
    /// added to `chord_`.
    bool addChord(const Spot& from, const Spot& to, double day, double days) {
        const double latest = day + days;
        const double length_km = board_.gapKm(from.at, to.at);
        const std::size_t first = chord_.size();
        Spot here = from;
        // Past a quarter of the way round, a chord runs too deep to stand for its arc.
        for (double km = 0; from.at.dot(to.at) > 0 && day <= latest;) {
            if (km >= length_km && chord_.size() > first) {
                return true;
            }
            if ((chord_.size() - first) % kStepsAnOutset == 0) {
                traveller_.setOut(here, day, Traveller::Detail::Squares, outset_);
            }
            km += kStepSquares * board_.sideKm(here.square) *
                  mix(from.at, to.at, km / std::max(length_km, 1e-9)).norm();
            Spot next = to;
            if (km < length_km) {
                const Vec3 point = mix(from.at, to.at, km / length_km).normalized();
                const Square square = board_.squareAt(point);
                if (!board_.holds(traveller_.medium(), square)) {
                    return false;
                }
                next = traveller_.spotAt(square, point);
            }
            chord_.push_back({next, traveller_.arrival(here, next, day, outset_) - day});
            day += chord_.back().days;
            here = next;
        }
        return false;
    }

    Traveller& traveller_;
    const Board& board_;
    double first_day_;
    Trail trail_;
    Trail chord_;
    Outset outset_;
};

} // namespace

Way straightened(Traveller& traveller, const Way& way, double day) {
    Straightener straightener(traveller, way, day);
    for (std::size_t span = 4; span < 4 * straightener.size(); span *= 2) {
        checkCancelled();
        const bool was_of_use = straightener.cutCorners(span, span);
        // Again, across the corners that the first pass leaves between its runs.
        if (!straightener.cutCorners(span / 2, span) && !was_of_use && span >= kAlwaysTried) {
            break;
        }
    }
    for (std::size_t span = kLongestBow; span > 4 && straightener.size() <= kLongestBowedWay;
         span /= 2) {
        straightener.bow(span, span);
        straightener.bow(span / 2, span);
    }
    return straightener.way();
}

} // namespace craton::wayfinding
