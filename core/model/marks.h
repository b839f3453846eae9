#pragma once

#include "core/sphere/geometry.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// What the author has changed in the drawn maps. None of it triggers generation.

namespace craton {

enum class MarkKind : std::uint8_t {
    Mountain,
    Volcano,
    Hill,
    Conifer,
    Broadleaf,
    Palm,
    Marsh,
    Dune,
    Grass,
    Ice,
    /// One of `Marks::drawings`.
    Own
};

inline constexpr std::array<const char*, 11> kMarkNames{"mountain",  "volcano", "hill",  "conifer",
                                                        "broadleaf", "palm",    "marsh", "dune",
                                                        "grass",     "ice",     "own"};

/// One small drawing that stands on the ground.
struct MapMark {
    MarkKind kind = MarkKind::Mountain;
    /// The middle of its foot.
    LatLon at;
    /// On the paper, whatever the scale.
    double width_pt = 20;
    /// Picks one of the kind's endless shapes, or for `Own` is the drawing's id.
    int shape = 0;
    /// The scale at which it was placed. It shows on maps of about that scale, or with 0 on all.
    double km_per_pt = 0;

    bool operator==(const MapMark&) const = default;
};

/// A disc in which no automatic mark has its foot. To move one is to erase it and add its twin.
struct Erasure {
    LatLon at;
    double radius_km = 0;
    /// Nothing for every kind.
    std::optional<MarkKind> kind;
    /// As for a `MapMark`.
    double km_per_pt = 0;

    bool operator==(const Erasure&) const = default;
};

/// A picture of the author's, traced into outlines so that it prints as line work.
struct OwnDrawing {
    /// It is this many units along its longer side.
    static constexpr int kUnits = 2000;
    using Outline = std::vector<std::array<std::int16_t, 2>>;

    int id = 0;
    std::string name;
    /// Right and down from the top left. The ink lies inside an odd number of them.
    std::vector<Outline> outlines;

    bool operator==(const OwnDrawing&) const = default;
};

enum class MapTint : std::uint8_t { Ink, Water, Paper, Sea, Woods, Mountains };
inline constexpr std::array<const char*, 6> kTintNames{"ink", "water", "paper",
                                                       "sea", "woods", "mountains"};

/// The first three are the weights of lines, the fourth is a size, and the rest are amounts.
enum class MapWeight : std::uint8_t {
    Coast,
    Rivers,
    Marks,
    Size,
    Mountains,
    Woods,
    Streams,
    Ripples
};
inline constexpr std::array<const char*, 8> kWeightNames{
    "coast", "rivers", "marks", "size", "mountains", "woods", "streams", "ripples"};
inline constexpr double kMostWeight = 2;
constexpr double leastOf(MapWeight weight) {
    return weight <= MapWeight::Size ? 0.5 : 0;
}

/// Where the author departs from one style.
struct StyleChanges {
    /// 0xRRGGBB.
    std::map<MapTint, std::uint32_t> colours;
    /// Times the style's own.
    std::map<MapWeight, double> weights;

    bool operator==(const StyleChanges&) const = default;
};

inline constexpr std::size_t kMostMarks = 50'000;
inline constexpr std::size_t kMostOwnDrawings = 100;
inline constexpr std::size_t kMostDrawingPoints = 20'000;
inline constexpr double kNarrowestMarkPt = 2;
inline constexpr double kWidestMarkPt = 300;

struct Marks {
    std::vector<MapMark> added;
    std::vector<Erasure> erased;
    std::vector<OwnDrawing> drawings;
    /// By the style's name.
    std::map<std::string, StyleChanges> styles;

    bool operator==(const Marks&) const = default;
};

/// Whether an edit made at one scale holds on a map of another. A mountain on the world's map
/// stands for a whole kingdom, so rubbing it out must not empty the kingdom's own map.
constexpr bool holdsAt(double made_km_per_pt, double map_km_per_pt) {
    constexpr double kReach = 3;
    return made_km_per_pt == 0 ||
           (map_km_per_pt < kReach * made_km_per_pt && made_km_per_pt < kReach * map_km_per_pt);
}

} // namespace craton
