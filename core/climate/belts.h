#pragma once

#include "core/climate/zonal_balance.h"

namespace craton {

/// The belts of pressure that circle any spinning planet: a low where the trades meet, a high where
/// they start, then the westerlies with their storms, and the polar easterlies.
struct Belts {
    /// The speed of the wind that they drive: positive where pressure rises northwards.
    YearMap drive_m_s = YearMap::unset();
    /// As in `Winds`.
    Profile storminess;
};

/// Their shape is prescribed. Their width follows from the spin, their place from the warmest
/// latitude, and their strength beyond the trades from the fall of temperature towards the pole.
Belts beltsOf(const Geography& geography, const ZonalClimate& zonal, const YearMap& air_c);

} // namespace craton
