#include "core/story/travel/search.h"

namespace craton::wayfinding {
namespace {

/// Shorter than the narrowest wall of squares that join by their sides.
constexpr double kStepSquares = 0.6;
/// A straight line is taken even if it is this much slower. That is within what the squares'
/// centres and the ground between them differ by, and it keeps a way from trembling.
constexpr double kTolerance = 1.002;

/// The great circle between two spots, with both ends. It is empty if it leaves the medium.
Way chordOf(Traveller& traveller, const Spot& from, const Spot& to) {
    const Board& board = traveller.board();
    const double length_km = board.gapKm(from.at, to.at);
    Way chord{from};
    for (double km = kStepSquares * board.sideKm(from.square); km < length_km;) {
        const Vec3 point = mix(from.at, to.at, km / length_km).normalized();
        const Square square = board.squareAt(point);
        if (!board.holds(traveller.medium(), square)) {
            return {};
        }
        chord.push_back(traveller.spotAt(square, point));
        // The middle of a long chord lies deep in the planet, where a step covers more ground.
        km += kStepSquares * board.sideKm(square) * mix(from.at, to.at, km / length_km).norm();
    }
    chord.push_back(to);
    return chord;
}

/// Gives up, with a later day than `latest`, as soon as it is that late.
double arrivalBy(const Traveller& traveller, std::span<const Spot> way, double day, double latest) {
    Outset outset;
    for (std::size_t k = 1; k < way.size() && day <= latest; ++k) {
        traveller.setOut(way[k - 1], day, Traveller::Detail::Squares, outset);
        day = traveller.arrival(way[k - 1], way[k], day, outset);
    }
    return day;
}

/// Tries each run of `span` steps, after the first `lead`.
Way cutCorners(Traveller& traveller, const Way& way, std::size_t lead, std::size_t span,
               double day) {
    constexpr double kNoLimit = std::numeric_limits<double>::infinity();
    Way cut{way.front()};
    for (std::size_t first = 0; first + 1 < way.size();) {
        const std::size_t steps = std::min(first == 0 ? lead : span, way.size() - 1 - first);
        std::span<const Spot> run = std::span(way).subspan(first, steps + 1);
        double arrives = arrivalBy(traveller, run, day, kNoLimit);
        // A quarter of the way round is the most that a chord can be trusted with.
        const bool is_short = run.front().at.dot(run.back().at) > 0;
        const Way chord =
            steps > 1 && is_short ? chordOf(traveller, run.front(), run.back()) : Way();
        const double latest = arrives + std::min((arrives - day) * (kTolerance - 1), 0.05);
        if (const double straight = arrivalBy(traveller, chord, day, latest);
            !chord.empty() && straight <= latest) {
            run = chord;
            arrives = straight;
        }
        cut.insert(cut.end(), run.begin() + 1, run.end());
        day = arrives;
        first += steps;
    }
    return cut;
}

} // namespace

Way straightened(Traveller& traveller, Way way, double day) {
    for (std::size_t span = 4; span < 4 * way.size(); span *= 2) {
        checkCancelled();
        way = cutCorners(traveller, way, span, span, day);
        // Again across the corners that the first pass leaves between its runs.
        way = cutCorners(traveller, way, span / 2, span, day);
    }
    return way;
}

} // namespace craton::wayfinding
