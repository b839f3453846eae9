#pragma once

#include "core/climate/geography.h"

namespace craton {

/// The depth of sea that winter storms stir, and that the gyres move.
inline constexpr float kStirredDepthM = 150.0F;

/// The year of each circle of latitude as a whole. Temperatures are at sea level.
struct ZonalClimate {
    Profile sunlight_w_m2;
    /// Over land and sea together.
    Profile air_c;
    Profile sea_c;
    /// The heat that arrives from other latitudes, less what a surface at 0 °C loses to space.
    Profile heating_w_m2;
};

/// A seasonal energy balance with a land and a sea at each latitude, ice that reflects, and
/// weather that spreads warmth and latent heat towards the cold. The greenhouse effect is whatever
/// holds the globe at the warmth that the author chose, so ice can spread but never run away.
ZonalClimate balanceLatitudes(const Geography& geography);

} // namespace craton
