#pragma once

#include "core/climate/winds.h"

namespace craton {

/// How fast eddies mix the sea, and the floes on it.
inline constexpr float kSeaEddiesM2S = 8000.0F;

struct Ocean {
    /// The gyres' stream function.
    YearMap stream_m2_s;
    /// The slow drift towards the seas where cold water sinks.
    FixedFlow overturning_m_s;
    Flow current_m_s;
    /// The departure from its latitude towards which each month pushes the sea.
    YearMap push_c;
    YearMap sea_c;
};

/// Water sinks where the sea freezes and rises slowly everywhere else, so the surface drifts
/// towards the ice through whatever straits lead there.
FixedFlow overturningOf(const Geography& geography, const ZonalClimate& zonal);

/// The balance of vorticity between spin, friction and shores, which no wind changes.
FixedTransport gyresOf(const Geography& geography);

/// Gyres from the curl of the wind's stress, crowded against western shores by the spin
/// (Stommel's model), and the drift of the surface.
void driveCurrents(const Geography& geography, const Winds& winds, const FixedTransport& gyres,
                   Ocean& ocean);

/// The sea's temperature: that of its latitude, changed by the currents, by cold water that wells
/// up where the wind drives the surface apart, and by air that blows off the land.
void warmSea(const Geography& geography, const ZonalClimate& zonal, const Winds& winds,
             const YearMap& air_c, Transport& transport, Ocean& ocean);

} // namespace craton
