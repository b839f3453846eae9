#pragma once

#include "core/sphere/geometry.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace craton {

enum class PlaceKind : std::uint8_t {
    Capital,
    City,
    Town,
    Village,
    Port,
    Castle,
    Ruin,
    Pass,
    Peak,
    Sea,
    Range,
    River,
    Lake,
    Desert,
    Forest,
    Island,
    Region,
    Realm,
    Road,
    Journey
};

/// How a place lies on the ground.
enum class PlaceForm : std::uint8_t {
    Site,    ///< A mark at a point.
    Feature, ///< Whatever of its kind lies at that point, however the ground has changed.
    Drawn    ///< A line of the author's.
};

struct PlaceKindSpec {
    PlaceKind kind;
    /// As a recipe spells it.
    const char* name;
    /// `translatable`.
    const char* title;
    PlaceForm form;
};

/// In the order of `PlaceKind`.
std::span<const PlaceKindSpec> placeKinds();
const PlaceKindSpec& specOf(PlaceKind kind);

/// From a site's mark to the middle of its label, in ems of the label, so that it holds at any
/// scale.
struct LabelOffset {
    double right_em = 0;
    double up_em = 0;

    bool operator==(const LabelOffset&) const = default;
};

inline constexpr double kFarthestLabelEm = 100;
inline constexpr double kSmallestLabelScale = 0.5;
inline constexpr double kLargestLabelScale = 3;

inline constexpr std::size_t kMostPlaces = 100'000;
/// Four bytes for each of the longest name's letters.
inline constexpr std::size_t kLongestNameBytes = 1000;
inline constexpr std::size_t kLongestNoteBytes = 100'000;

/// Anything that the author has named. Its coordinates are fixed to the ground.
struct Place {
    /// Plain text in any script. With none, only the mark or the line is drawn.
    std::string name;
    /// A `PlaceKindSpec::name`. Any other word is kept, and drawn as a town.
    std::string kind = "town";
    /// Of a realm or a road, the middle of its points.
    LatLon at;
    /// Unique among the places, and kept through every edit. Pages list it.
    int id = 0;
    /// A road's or a journey's course, or a realm's border, which closes by itself round its
    /// smaller side.
    std::vector<LatLon> points{};
    /// Where the author dragged the label: the first for a site, and the second for the rest.
    std::optional<LabelOffset> label_offset{};
    std::optional<LatLon> label_at{};
    /// Multiplies the size of its type.
    double label_scale = 1;
    /// The author's own, in plain text.
    std::string note{};
    /// "Because I say so": it raises no warning, wherever it lies.
    bool says_so = false;
    /// Points along a feature as it lay when it was last found, by which it is found again.
    std::vector<LatLon> traces{};
    /// Of a realm, which invented tongue its names are suggested in. At 0 its id chooses.
    int tongue = 0;

    bool operator==(const Place&) const = default;
};

PlaceKind kindOf(const Place& place);
PlaceForm formOf(const Place& place);
/// Null if there is none.
const Place* placeWithId(std::span<const Place> places, int id);
/// The `at` of a realm or a road.
LatLon middleOf(std::span<const LatLon> points);

/// The type in which all names are set.
struct NameType {
    /// Font families. Empty, or missing from the machine, means the book face that Craton brings.
    std::string sites_font;
    std::string lands_font;
    std::string waters_font;
    /// Multiplies every size, from `kSmallestLabelScale` to `kLargestLabelScale`.
    double scale = 1;
    /// Whether realms, ranges and oceans are set in capitals.
    bool capitals = true;

    bool operator==(const NameType&) const = default;
};

} // namespace craton
