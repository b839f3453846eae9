#pragma once

#include "core/surface/cover.h"

namespace craton {

/// The snow of a year.
struct Snow {
    /// Bit m is set where it lies in month m.
    std::uint16_t months = 0;
    /// More falls than melts, so it packs into a glacier.
    bool lasts = false;
};

/// Snow on land: it gathers in cold months and melts by degree-days.
Snow snowOf(const LocalClimate& year, const Planet& planet);
/// Ice at sea. It lasts where no month clears it.
Snow seaIceOf(const Monthly<float>& sea_c);

/// What grows on land that is free of ice, from the warmth of its summer and winter and from how
/// much of the air's thirst its rain meets.
Biome biomeOf(const LocalClimate& year, float height_m);

} // namespace craton
