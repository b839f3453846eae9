#pragma once

#include "core/sphere/geometry.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace craton {

/// Whose rules a page keeps. A screen has none: no bleed, no gutter and no finest line.
enum class Printer : std::uint8_t { Kdp, IngramSpark, Screen };

struct PageFormat {
    /// Of one leaf, after it is trimmed.
    double width_in = 6;
    double height_in = 9;
    /// Two facing leaves.
    bool spread = false;
    Printer printer = Printer::Kdp;
    /// The file reaches past the trim, as a book that bleeds anywhere needs on every page.
    bool bleed = true;
    /// A thicker book needs a wider gutter.
    int book_pages = 300;
    /// A single page that lies on the left, with the spine at its right.
    bool left_hand = false;
    int dpi = 300;

    bool operator==(const PageFormat&) const = default;
};

/// Which ground a page shows.
struct Framing {
    /// Empty for one that suits the ground.
    std::string projection;
    /// A region's is fixed to the ground, and the whole world's goes by the poles. Without it, a
    /// map of the world is cut where there is least land.
    std::optional<LatLon> centre;
    /// The ground across the map, at the scale of its centre. 0 for the whole world.
    double width_km = 0;

    bool operator==(const Framing&) const = default;
};

enum class DistanceUnit : std::uint8_t { Kilometres, Miles, Leagues };

struct Furniture {
    /// Empty for none.
    std::string title;
    bool compass = true;
    bool graticule = false;
    /// Without one, the map runs off the paper.
    bool border = true;
    bool scale_bar = true;
    DistanceUnit unit = DistanceUnit::Miles;

    bool operator==(const Furniture&) const = default;
};

/// What a page gives away.
struct Shown {
    bool names = true;
    bool roads = true;
    bool borders = true;
    /// The ids of the places, named features, roads and realms that it leaves out.
    std::vector<int> hidden;

    bool operator==(const Shown&) const = default;
};

/// A map for print, kept so that it can be exported again.
struct MapPage {
    std::string name;
    std::string style = "ink";
    PageFormat format;
    Framing framing;
    Furniture furniture;
    Shown shown;
    /// Where it was last exported to. Empty if it never was.
    std::string file;

    bool operator==(const MapPage&) const = default;
};

inline constexpr std::size_t kMostPages = 200;

} // namespace craton
