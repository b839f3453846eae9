#include "core/story/travel/search.h"

#include <queue>

namespace craton::wayfinding {
namespace {

using Detail = Traveller::Detail;

/// A corridor reaches at least this many pieces to either side, and further while it has few.
constexpr int kLeastRings = 2;
constexpr std::size_t kUsualPieces = 200;
/// If the squares take this much longer than the pieces promised, they have met something that the
/// pieces could not see, and a far wider corridor is tried.
constexpr double kSurprise = 1.35;
constexpr double kSurpriseDays = 5;
constexpr std::size_t kWidePieces = 2000;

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
    Frontier(const Traveller& traveller, const Vec3& goal)
        : goal_(goal), days_per_rad_(traveller.board().radiusKm() / traveller.fastestKmPerDay()) {}

    void offer(int number, const Vec3& at, Visit& visit, const Visit& better) {
        if (better.day < visit.day) {
            visit = better;
            queue_.emplace(better.day + (at - goal_).norm() * days_per_rad_, number);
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

    Vec3 goal_;
    double days_per_rad_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    int settled_ = 0;
};

/// Calls `body(from, to)` for each of the roads' spans that starts in a block.
template <typename Body>
void forEachSpan(const Traveller& traveller, int block, const Body& body) {
    if (traveller.medium() == Medium::Land && traveller.roads().runsThrough(block)) {
        const auto [first, last] = traveller.roads().spans().equal_range(block);
        std::for_each(first, last, [&](const auto& entry) { std::apply(body, entry.second); });
    }
}

struct Outline {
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

    Frontier frontier(traveller, network[goal].at);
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

/// Whether each block is in it.
std::vector<Flag> corridorOf(const Traveller& traveller, std::vector<int> pieces,
                             std::size_t wanted) {
    const Network& network = traveller.network();
    std::vector<Flag> is_taken(network.size());
    for (const int piece : pieces) {
        is_taken[piece] = 1;
    }
    std::size_t grown = 0;
    for (int ring = 0; grown < pieces.size() && (ring < kLeastRings || pieces.size() < wanted);
         ++ring) {
        for (const std::size_t end = pieces.size(); grown < end; ++grown) {
            for (const int next : network.neighboursOf(pieces[grown])) {
                if (std::exchange(is_taken[next], 1) == 0) {
                    pieces.push_back(next);
                }
            }
        }
    }
    std::vector<Flag> corridor(traveller.board().blockCount());
    for (const int piece : pieces) {
        corridor[network[piece].block] = 1;
    }
    return corridor;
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
    SquareSearch(Traveller& traveller, std::vector<Flag> corridor, const Terminus& to)
        : traveller_(traveller), board_(traveller.board()), corridor_(std::move(corridor)),
          goal_(board_.numberOf(to.square)), visits_(board_), frontier_(traveller, to.at) {}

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
                const auto ring = board_.ringOf(traveller_.medium(), before.square);
                const Step& step = kSteps[visit.leap];
                way.push_back(middleOf(before, spot, traveller_.spotOn(ring[step.left].value()),
                                       traveller_.spotOn(ring[step.right].value())));
            }
        }
        std::ranges::reverse(way);
        return way;
    }

private:
    const Spot& spotOf(int number) {
        return traveller_.spotOn(board_.squareIn(number / kBlockSquares, number % kBlockSquares));
    }

    bool isWorthTrying(const Square& square) {
        return corridor_[board_.blockOf(square)] != 0 &&
               board_.holds(traveller_.medium(), square) &&
               !visits_[board_.numberOf(square)].is_settled;
    }

    void leave(int number) {
        const Spot& here = spotOf(number);
        const double now = visits_[number].day;
        traveller_.setOut(here, now, Detail::Squares, outset_);
        const auto step_to = [&](const Square& square) {
            if (isWorthTrying(square)) {
                const Spot& there = traveller_.spotOn(square);
                const int next = board_.numberOf(square);
                frontier_.offer(next, there.at, visits_[next],
                                {traveller_.arrival(here, there, now, outset_), number});
            }
        };
        const auto ring = board_.ringOf(traveller_.medium(), here.square);
        std::array<const Spot*, kFirstKnight> round{};
        for (int k = 0; k < kFirstKnight; ++k) {
            if (const std::optional<Square>& square = ring[k]) {
                round[k] = &traveller_.spotOn(*square);
                if (k < kFirstDiagonal ||
                    !isPinched(round[kSteps[k].left], round[kSteps[k].right])) {
                    step_to(*square);
                }
            }
        }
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
        return left && right && isIn(left->closed & right->closed, outset_.month);
    }

    void leap(int number, const Spot& here, int k, const Spot& left, const Spot& right) {
        const std::optional<Square> square =
            board_.beside(here.square, kSteps[k].across, kSteps[k].up);
        if (!square || !isWorthTrying(*square)) {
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
    std::vector<Flag> corridor_;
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
        SquareSearch search(traveller, corridorOf(traveller, outline.pieces, wanted), to);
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
    return straightened(traveller, std::move(way), day);
}

} // namespace craton::wayfinding
