#pragma once

#include "core/pipeline/world.h"

namespace craton {

enum class Zone : std::uint8_t { Tropical, Temperate, Polar };

/// A zone between two latitudes of the north, and its mirror in the south.
struct ZoneBelt {
    Zone zone = Zone::Temperate;
    double from_deg = 0;
    double to_deg = 90;
};

/// From the equator to the pole, by the world's own temperatures at sea level, so they suit any
/// tilt and warmth. The limits are Köppen's: no month under 18 °C, and no month over 10 °C.
std::vector<ZoneBelt> climateZonesOf(const World& world);

} // namespace craton
