#pragma once

#include "core/pipeline/past/past_ground.h"

namespace craton {

/// What today's world says about any climate: how it varies with latitude, and what grows in it.
struct Zones {
    /// By the sine of the latitude, in even steps from pole to pole. Temperatures are at sea level.
    std::vector<float> temperature_c;
    std::vector<float> precipitation_mm;
    /// For each class of warmth and rain, on land and then at sea, a cell of today that is typical
    /// of it, or of the closest class that occurs.
    std::vector<Cell> examples;
};

Zones zonesOf(const World& today);

/// Each place keeps its own climate, shifted by as much as its latitude and height have changed.
/// It then takes the cover of a place that has such a climate today.
Cover pastCover(const World& today, const Zones& zones, const Moment& moment,
                const PastGround& ground);

/// Today's larger rivers, carried with their blocks, and for a few million years its lakes.
Water pastWater(const World& today, const Moment& moment, const PastGround& ground);

} // namespace craton
