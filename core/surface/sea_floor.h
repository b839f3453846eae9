#pragma once

#include "core/sphere/field.h"

namespace craton {

/// The provinces of the sea floor (Harris and others 2014), cut at 200, 2,000 and 6,000 m.
enum class SeaZone : std::uint8_t { Land, Shelf, Slope, Abyss, Hadal };
inline constexpr int kSeaZones = 5;

constexpr SeaZone seaZoneOf(float height_m) {
    if (height_m > 0) {
        return SeaZone::Land;
    }
    if (height_m > -200) {
        return SeaZone::Shelf;
    }
    if (height_m > -2000) {
        return SeaZone::Slope;
    }
    return height_m > -6000 ? SeaZone::Abyss : SeaZone::Hadal;
}

/// Each zone's share of the globe, indexed by `SeaZone`.
std::array<double, kSeaZones> seaZoneShares(const Field<float>& height_m);

} // namespace craton
