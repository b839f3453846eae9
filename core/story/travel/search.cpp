#include "core/story/travel/search.h"

#include <queue>

namespace craton::wayfinding {
namespace {

using Detail = Traveller::Detail;

/// A corridor reaches one piece to either side, and further while it has fewer than this.
constexpr std::size_t kUsualPieces = 200;
/// If the squares take this much longer than the pieces promised, they have met something that the
/// pieces could not see, and a far wider corridor is tried.
constexpr double kSurprise = 1.35;
constexpr double kSurpriseDays = 5;
constexpr std::size_t kWidePieces = 2000;

/// Winds and currents vary over hundreds of kilometres, so on a voyage of more pieces than this the
/// pieces have found the course, and the squares need only keep it off the shores. They are drawn
/// along it as if the rest were to be sailed at this share of the best speed.
constexpr std::size_t kLongVoyagePieces = 16;
constexpr double kGuidedShare = 0.2;

constexpr double kUnreached = std::numeric_limits<double>::infinity();

struct Visit {
    double day = kUnreached;
    int from = -1;
    /// Which of `kSteps` led here, if it was a knight's move.
    std::int8_t leap = 0;
    bool is_settled = false;
};

/// What has been reached and not yet left, the most promising first.
class Frontier {
public:
    /// How far a point of something is from the goal, in radians.
    using Remaining = std::function<double(int number, const Vec3& at)>;

    Frontier(const Traveller& traveller, Remaining remaining)
        : remaining_(std::move(remaining)),
          days_per_rad_(traveller.board().radiusKm() / traveller.fastestKmPerDay()) {}

    void offer(int number, const Vec3& at, Visit& visit, const Visit& better) {
        if (better.day < visit.day) {
            visit = better;
            queue_.emplace(better.day + remaining_(number, at) * days_per_rad_, number);
        }
    }

    /// Settles the next of them, or gives -1.
    template <typename Visits>
    int next(Visits& visits) {
        while (!queue_.empty()) {
            const int number = queue_.top().second;
            queue_.pop();
            if (!std::exchange(visits[number].is_settled, true)) {
                if (++settled_ % 1024 == 0) {
                    checkCancelled();
                }
                return number;
            }
        }
        return -1;
    }

private:
    using Entry = std::pair<double, int>;

    Remaining remaining_;
    double days_per_rad_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    int settled_ = 0;
};

Frontier::Remaining straightTo(const Vec3& goal) {
    return [goal](int /*number*/, const Vec3& at) {
        // The first two terms of the arc's series, which never overstate it.
        const double chord = (at - goal).norm();
        return chord * (1 + chord * chord / 24);
    };
}

/// Calls `body(from, to)` for each of the roads' spans that starts in a block.
template <typename Body>
void forEachSpan(const Traveller& traveller, int block, const Body& body) {
    if (traveller.medium() == Medium::Land && traveller.roads().runsThrough(block)) {
        const auto [first, last] = traveller.roads().spans().equal_range(block);
        std::for_each(first, last, [&](const auto& entry) { std::apply(body, entry.second); });
    }
}

struct Outline {
    /// From the goal back to the start.
    std::vector<int> pieces;
    double arrives = kUnreached;
};

Outline outlineOf(const Traveller& traveller, const Terminus& from, const Terminus& to,
                  double day) {
    const Network& network = traveller.network();
    std::vector<Visit> visits(network.size());
    std::vector<std::unique_ptr<Spot>> spots(network.size());
    const auto spot_of = [&](int piece) -> const Spot& {
        if (!spots[piece]) {
            spots[piece] = std::make_unique<Spot>(traveller.spotOf(network[piece]));
        }
        return *spots[piece];
    };
    const int start = network.pieceOf(from.square);
    const int goal = network.pieceOf(to.square);
    // The ends may lie in sheltered corners of their pieces.
    for (const int end : {start, goal}) {
        spot_of(end);
        spots[end]->closed = 0;
    }

    Frontier frontier(traveller, straightTo(network[goal].at));
    frontier.offer(start, network[start].at, visits[start], {day});
    Outset outset;
    for (int piece = frontier.next(visits); piece >= 0 && piece != goal;
         piece = frontier.next(visits)) {
        const Spot& here = spot_of(piece);
        const double now = visits[piece].day;
        traveller.setOut(here, now, Detail::Pieces, outset);
        const auto visit = [&](int next) {
            if (!visits[next].is_settled) {
                frontier.offer(next, network[next].at, visits[next],
                               {traveller.arrival(here, spot_of(next), now, outset), piece});
            }
        };
        std::ranges::for_each(network.linksOf(piece), visit);
        forEachSpan(traveller, network[piece].block, [&](const Square& near, const Square& far) {
            if (network.pieceOf(near) == piece) {
                visit(network.pieceOf(far));
            }
        });
    }
    Outline outline{{}, visits[goal].day};
    for (int piece = goal; visits[goal].is_settled && piece >= 0; piece = visits[piece].from) {
        outline.pieces.push_back(piece);
    }
    return outline;
}

/// For each piece in it, the index of the nearest of those that it is grown from. -1 for the rest.
std::vector<int> corridorOf(const Traveller& traveller, std::vector<int> pieces,
                            std::size_t wanted) {
    const Network& network = traveller.network();
    std::vector<int> nearest(network.size(), -1);
    for (int k = 0; k < std::ssize(pieces); ++k) {
        nearest[pieces[k]] = k;
    }
    std::size_t grown = 0;
    for (int ring = 0; grown < pieces.size() && (ring == 0 || pieces.size() < wanted); ++ring) {
        for (const std::size_t end = pieces.size(); grown < end; ++grown) {
            for (const int next : network.neighboursOf(pieces[grown])) {
                if (nearest[next] < 0) {
                    nearest[next] = nearest[pieces[grown]];
                    pieces.push_back(next);
                }
            }
        }
    }
    return nearest;
}

/// By way of the outline's piece that is two ahead of the nearest.
Frontier::Remaining alongOutline(const Traveller& traveller, const Outline& outline,
                                 const std::vector<int>& corridor, const Vec3& goal) {
    Polyline marks{goal};
    for (const int piece : std::span(outline.pieces).subspan(1)) {
        marks.push_back(traveller.network()[piece].at);
    }
    return [&board = traveller.board(), &network = traveller.network(), &corridor, marks,
            left_rad = distancesAlong(marks)](int number, const Vec3& at) {
        const Square square = board.squareIn(number / kBlockSquares, number % kBlockSquares);
        const int ahead = std::max(corridor[network.pieceOf(square)] - 2, 0);
        return (left_rad[ahead] + (at - marks[ahead]).norm()) / kGuidedShare;
    };
}

/// Half way along a knight's move, between the two squares that it passes.
Spot middleOf(const Spot& from, const Spot& to, const Spot& left, const Spot& right) {
    Spot middle = left;
    middle.at = (from.at + to.at).normalized();
    middle.height_m = (left.height_m + right.height_m) / 2;
    middle.hidden_climb = (left.hidden_climb + right.hidden_climb) / 2;
    middle.slowness = (left.slowness + right.slowness) / 2;
    middle.closed |= right.closed;
    middle.is_lake = left.is_lake || right.is_lake;
    middle.is_road = false;
    return middle;
}

class SquareSearch {
public:
    SquareSearch(Traveller& traveller, const std::vector<int>& corridor, const Terminus& to,
                 Frontier::Remaining remaining)
        : traveller_(traveller), board_(traveller.board()), network_(traveller.network()),
          corridor_(corridor), goal_(board_.numberOf(to.square)), visits_(board_),
          frontier_(traveller, std::move(remaining)) {}

    /// The day of arrival.
    double run(const Terminus& from, double day) {
        const int start = board_.numberOf(from.square);
        frontier_.offer(start, from.at, visits_[start], {day});
        for (int number = frontier_.next(visits_); number >= 0 && number != goal_;
             number = frontier_.next(visits_)) {
            leave(number);
        }
        return visits_[goal_].day;
    }

    Way way() {
        Way way;
        for (int number = goal_; visits_[goal_].is_settled && number >= 0;
             number = visits_[number].from) {
            const Spot& spot = spotOf(number);
            way.push_back(spot);
            if (const Visit& visit = visits_[number]; visit.leap > 0) {
                const Spot& before = spotOf(visit.from);

                const Step& step = kSteps[visit.leap];
                way.push_back(middleOf(before, spot,
                                       traveller_.spotOn(board_.after(before.square, step.left)),
                                       traveller_.spotOn(board_.after(before.square, step.right))));
            }
        }
        std::ranges::reverse(way);
        return way;
    }

private:
    const Spot& spotOf(int number) {
        return traveller_.spotOn(board_.squareIn(number / kBlockSquares, number % kBlockSquares));
    }

    /// Not if it has been reached sooner than even the quickest step from here could.
    bool isWorthTrying(const Spot& here, double now, const Square& square) {
        const Visit& visit = visits_[board_.numberOf(square)];
        if (visit.day < kUnreached) {
            return !visit.is_settled &&
                   visit.day > now + board_.gapKm(here.at, traveller_.spotOn(square).at) /
                                         traveller_.fastestKmPerDay();
        }
        return board_.holds(traveller_.medium(), square) &&
               corridor_[network_.pieceOf(square)] >= 0;
    }

    void leave(int number) {
        const Spot& here = spotOf(number);
        const double now = visits_[number].day;
        traveller_.setOut(here, now, Detail::Squares, outset_);
        const auto step_to = [&](const Square& square) {
            if (isWorthTrying(here, now, square)) {
                const Spot& there = traveller_.spotOn(square);
                const int next = board_.numberOf(square);
                frontier_.offer(next, there.at, visits_[next],
                                {traveller_.arrival(here, there, now, outset_), number});
            }
        };

        std::array<const Spot*, kFirstKnight> round{};
        forEachBit(board_.openSteps(traveller_.medium(), here.square), [&](int k) {
            const Square square = board_.after(here.square, k);
            round[k] = &traveller_.spotOn(square);
            if (k < kFirstDiagonal || !isPinched(round[kSteps[k].left], round[kSteps[k].right])) {
                step_to(square);
            }
        });
        for (int k = kFirstKnight; k < std::ssize(kSteps); ++k) {
            if (round[kSteps[k].left] && round[kSteps[k].right]) {
                leap(number, here, k, *round[kSteps[k].left], *round[kSteps[k].right]);
            }
        }
        std::ranges::for_each(board_.doorsFrom(here.square), step_to);
        forEachSpan(traveller_, number / kBlockSquares, [&](const Square& near, const Square& far) {
            if (near == here.square) {
                step_to(far);
            }
        });
    }

    /// Whether a diagonal step would slip between two closed squares.
    bool isPinched(const Spot* left, const Spot* right) const {
        return left != nullptr && right != nullptr &&
               isIn(left->closed & right->closed, outset_.month);
    }

    void leap(int number, const Spot& here, int k, const Spot& left, const Spot& right) {
        const std::optional<Square> square =
            board_.beside(here.square, kSteps[k].across, kSteps[k].up);
        if (!square || !isWorthTrying(here, visits_[number].day, *square)) {
            return;
        }
        const Spot& there = traveller_.spotOn(*square);
        const Spot middle = middleOf(here, there, left, right);
        const double halfway = traveller_.arrival(here, middle, visits_[number].day, outset_);
        const int next = board_.numberOf(*square);
        // The outset is of the day of leaving, so after a wait the plain steps must serve.
        if (halfway < visits_[next].day && !isIn(here.closed | middle.closed, outset_.month)) {
            frontier_.offer(next, there.at, visits_[next],
                            {traveller_.arrival(middle, there, halfway, outset_), number,
                             static_cast<std::int8_t>(k)});
        }
    }

    Traveller& traveller_;
    const Board& board_;
    const Network& network_;
    const std::vector<int>& corridor_;
    int goal_;
    SquareTable<Visit> visits_;
    Frontier frontier_;
    Outset outset_;
};

/// Moves the last spot of a way to the very point asked for, or adds a step to it.
void endAt(Traveller& traveller, const Terminus& end, Way& way) {
    Spot exact = traveller.spotAt(end.square, end.at);
    exact.is_road = way.back().is_road;
    if (way.size() > 2 && traveller.board().squareAt(end.at) == end.square) {
        way.pop_back();
    }
    way.push_back(exact);
}

} // namespace

Way quickestWay(Traveller& traveller, const Terminus& from, const Terminus& to, double day) {
    const Outline outline = outlineOf(traveller, from, to, day);
    if (outline.pieces.empty()) {
        return {};
    }
    Way way;
    for (const std::size_t wanted : {kUsualPieces, kWidePieces}) {
        const std::vector<int> corridor = corridorOf(traveller, outline.pieces, wanted);
        const bool is_guided = traveller.medium() == Medium::Water && wanted == kUsualPieces &&
                               outline.pieces.size() > kLongVoyagePieces;
        SquareSearch search(traveller, corridor, to,
                            is_guided ? alongOutline(traveller, outline, corridor, to.at)
                                      : straightTo(to.at));
        const double days = search.run(from, day) - day;
        way = search.way();
        if (days < kSurprise * (outline.arrives - day) + kSurpriseDays) {
            break;
        }
    }
    if (way.empty()) {
        return way;
    }
    endAt(traveller, to, way);
    std::ranges::reverse(way);
    endAt(traveller, from, way);
    std::ranges::reverse(way);
    return straightened(traveller, way, day);
}

} // namespace craton::wayfinding
