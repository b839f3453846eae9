#pragma once

#include "core/climate/transport.h"
#include "core/climate/zonal_balance.h"

namespace craton {

/// The wind that blows over the sea from day to day even where the mean is calm.
inline constexpr float kGustsMS = 6;

struct Winds {
    /// The departure from the belts, over the air's density.
    YearMap pressure_m2_s2;
    /// The heat that rain releases beyond what is usual at its latitude, once waves have spread it.
    YearMap rain_heat_mm_day;
    Flow surface_m_s;
    /// The mean through the lowest few kilometres, which carries heat and vapour.
    Flow carrying_m_s;
    /// Positive where the surface winds meet and the air must rise.
    YearMap convergence_per_day;
    /// How often travelling storms pass: about 1 in Earth's storm tracks in winter.
    YearMap storminess;
};

/// How a disturbance of pressure spreads: in the lowest air, and through the depth that rain heats.
struct Waves {
    explicit Waves(const Mesh& mesh);

    FixedTransport shallow;
    FixedTransport deep;
};

/// Winds from pressure, balanced by friction and the planet's spin. The pressure is that of the
/// belts, plus the damped response of the lower air to warm ground and to mountains in its way (the
/// Matsuno-Gill model). That response makes the monsoons and the highs over summer seas.
void blowWinds(const Geography& geography, const ZonalClimate& zonal, const YearMap& air_c,
               const YearMap& rain_mm_day, const Waves& waves, Winds& winds);

} // namespace craton
