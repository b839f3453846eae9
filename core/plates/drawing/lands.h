#pragma once

#include "core/plates/drawing/drawn_map.h"

namespace craton {

/// Land that is joined, or parted only by a strait that a shelf can span. Two continents that an
/// isthmus joins are two landmasses.
struct Landmass {
    std::vector<Cell> cells{};
    Vec3 centre = Vec3::Zero();
    double area_km2 = 0;
    /// Otherwise it stands on the ocean floor, and volcanoes built it.
    bool continental = false;
};

/// What a drawing says of the crust, on the draft's grid. The seed has no part in it.
struct Lands {
    double radius_km = 0;
    /// From the coast; negative at sea.
    Field<float> inland_km{};
    /// Largest first.
    std::vector<Landmass> masses{};
    /// Under the continents and their splinters, with a shelf.
    Field<Flag> continental{};
    /// The general level of a heightmap's land. Empty for any other drawing.
    Field<float> upland_m{};

    const Grid& grid() const { return inland_km.grid(); }
};

Lands surveyLands(const DrawnMap& drawing, double radius_km);

/// The middle of some cells, the direction in which they reach furthest, and their standard
/// deviations along it and across it.
struct Spread {
    Vec3 centre;
    Vec3 along;
    double length_rad = 0;
    double width_rad = 0;
};

Spread spreadOf(const Grid& grid, std::span<const Cell> cells);

} // namespace craton
