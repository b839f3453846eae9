#pragma once

#include "core/plates/drawing/lands.h"

namespace craton {

/// The drawn land that one plate carries.
struct Carrier {
    std::vector<Cell> cells{};
    /// On the land.
    Vec3 centre = Vec3::UnitZ();
    double area_km2 = 0;
    /// A chain of volcanic islands, and no continent.
    bool arc = false;
    Vec3 spin_rad_per_myr = Vec3::Zero();
    /// How much sea floor it has made behind it, at least.
    double wake_km = 0;

    Vec3 velocity() const { return spin_rad_per_myr.cross(centre); }
};

/// Measures a carrier's centre and area from its cells.
Carrier carrierOf(const Lands& lands, std::vector<Cell> cells);

/// One for each of the `most` largest continents, with the islands that lie off it.
std::vector<Carrier> continentCarriers(const Lands& lands, int most);

/// One for each of up to `most` chains of islands that no other carries.
std::vector<Carrier> arcCarriers(const Lands& lands, std::span<const Carrier> others, int most);

/// The distance from a carrier's coast, negative on it, on a grid half as fine as the draft's.
Field<float> offshoreKm(const Lands& lands, const Carrier& carrier);

/// The carrier's cells that touch a cell of anything else.
std::vector<Vec3> rimOf(const Lands& lands, const Carrier& carrier);

} // namespace craton
