#pragma once

#include "core/story/travel/geography.h"
#include "core/story/travel/roads.h"
#include "core/story/travel/route.h"
#include "core/story/travel/seasons.h"
#include "core/story/travel/ship.h"

namespace craton::wayfinding {

/// A point, with the going there for one kind of traveller.
struct Spot {
    Vec3 at = Vec3::UnitZ();
    Square square{};
    float height_m = 0;
    /// The metres climbed in each kilometre over hills that are too small for the board.
    float hidden_climb = 0;
    /// How many times longer than a road the ground here takes. 0 until it is known.
    float slowness = 0;
    Monthly<std::uint8_t> snow_cm{};
    Months closed = 0;
    bool is_road = false;
    bool is_lake = false;
};

/// The spots that a route passes, each a step from the last.
using Way = std::vector<Spot>;

/// What every step from one spot at one moment has in common.
struct Outset {
    /// From 0.
    int month = 0;
    Seaway seaway{};
    std::vector<Stretch> streams{};
};

/// How long each step takes by one means of travel. It is for one thread.
class Traveller {
public:
    /// `month` counts from 1. `ship` is needed only under sail. All must outlive it.
    Traveller(const Geography& geography, const Roads& roads, const Paces& paces, const Ship* ship,
              Travel by, int month);

    Travel by() const { return by_; }
    Medium medium() const { return medium_; }
    const Board& board() const { return board_; }
    const Network& network() const { return geography_.network(medium_); }
    const Geography& geography() const { return geography_; }
    const Roads& roads() const { return roads_; }
    const Calendar& calendar() const { return calendar_; }
    /// No way is quicker than this, unless a current carries it.
    double fastestKmPerDay() const { return fastest_km_per_day_; }

    /// At its centre, or on its road.
    const Spot& spotOn(const Square& square);
    /// Anywhere in a square, and off its road.
    Spot spotAt(const Square& square, const Vec3& point);
    /// One that stands for all of a piece.
    Spot spotOf(const Piece& piece) const;

    /// Between pieces, rivers are too many and too slight to be looked at.
    enum class Detail : std::uint8_t { Pieces, Squares };
    void setOut(const Spot& from, double day, Detail detail, Outset& outset) const;
    /// With any wait for the thaw, and any fords and ferries.
    double arrival(const Spot& from, const Spot& to, double day, const Outset& outset) const;
    /// Without them.
    double movingDays(const Spot& from, const Spot& to, const Outset& outset) const;
    double crossingDays(float discharge_m3s) const;

    /// Follows a way on from the end of `path`, which it starts if that is empty.
    void follow(const Way& way, std::vector<Waypoint>& path) const;
    /// Adds a wait to the end of `path` if the next step is closed.
    void waitFor(Months closed, std::vector<Waypoint>& path) const;

private:
    Spot survey(const Square& square, const Vec3& point, float height_m, double hidden_climb,
                bool is_road) const;
    void step(const Spot& from, const Spot& to, Outset& outset, std::vector<Waypoint>& path) const;

    const Geography& geography_;
    const Board& board_;
    const Roads& roads_;
    const Streams* streams_;
    const Ship* ship_;
    Travel by_;
    Medium medium_;
    Calendar calendar_;
    double km_per_day_;
    double off_road_;
    double climb_km_per_m_;
    double ferry_days_;
    double closing_cm_;
    double fastest_km_per_day_;
    SquareTable<Spot> spots_;
};

} // namespace craton::wayfinding
