#include "core/model/planet.h"

namespace craton {

Planet planetOf(const Parameters& parameters) {
    return {.radius_km = parameters.number("planet.radius_km"),
            .tilt_deg = parameters.number("planet.tilt_deg"),
            .day_hours = parameters.number("planet.day_hours"),
            .retrograde = parameters.isOn("planet.retrograde"),
            .year_days = parameters.number("planet.year_days"),
            .warmth_c = parameters.number("planet.warmth_c"),
            .wetness = parameters.number("planet.wetness"),
            .turn = Turn(parameters)};
}

} // namespace craton
