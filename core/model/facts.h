#pragma once

#include "core/model/names.h"

#include <array>
#include <map>

namespace craton {

enum class Travel : std::uint8_t { Foot, Horse, Cart, Army, River, Sail };

/// As a recipe and the command line spell each `Travel`.
inline constexpr std::array<std::string_view, 6> kTravelNames{"foot", "horse", "cart",
                                                              "army", "river", "sail"};

/// The author's changes to the speeds of travel, by key, such as `horse.km_per_day`.
using Paces = std::map<std::string, double, std::less<>>;

enum class Quarter : std::uint8_t { North, East, South, West };
inline constexpr std::array<std::string_view, 4> kQuarterNames{"north", "east", "south", "west"};

/// A place that a fact speaks of. It follows the place through a change of name, and keeps the
/// name when the place is deleted.
struct PlaceRef {
    static constexpr int kNone = -1;

    int id = kNone;
    std::string name{};

    bool isEmpty() const { return id == kNone && name.empty(); }
    bool operator==(const PlaceRef&) const = default;
};

PlaceRef refTo(const Place& place);
/// By its id, or else by its name. Null if it is not among them.
const Place* placeFor(std::span<const Place> places, const PlaceRef& ref);

/// Something that the plot needs.
struct Fact {
    enum class Kind : std::uint8_t {
        Journey,   ///< From `place` to `other` takes `days`. With no `other`, to the nearest coast.
        Coast,     ///< `place` is on the sea.
        River,     ///< It is on a river of at least `discharge_m3s`, which is `other` if given.
        Island,    ///< It is on an island.
        Desert,    ///< It is in a desert.
        Closed,    ///< The pass at `place`, or between it and `other`, is closed in winter.
        Direction, ///< `place` `lies` to that side of `other`.
        Upstream,  ///< `place` is upstream of `other`.
        Visible    ///< `place` can be seen from `other`.
    };

    /// Unique among the facts.
    int id = 0;
    Kind kind = Kind::Journey;
    PlaceRef place{};
    PlaceRef other{};
    Travel by = Travel::Foot;
    /// The least and the most.
    std::array<double, 2> days{};
    /// From 1. At 0, a journey is made in early summer, and a pass is closed at midwinter.
    int month = 0;
    double discharge_m3s = 0;
    Quarter lies = Quarter::North;
    /// "Because I say so": it raises no warning.
    bool says_so = false;
    /// The author's, such as the chapter that needs it.
    std::string note{};

    bool operator==(const Fact&) const = default;
};

/// As a recipe spells each `Fact::Kind`.
inline constexpr std::array<std::string_view, 9> kFactNames{
    "journey", "coast", "river", "island", "desert", "closed", "direction", "upstream", "visible"};

inline constexpr std::size_t kMostFacts = 10'000;
inline constexpr double kLongestJourneyDays = 100'000;

} // namespace craton
