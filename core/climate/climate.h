#pragma once

#include "core/model/stored.h"
#include "core/sphere/field.h"

namespace craton {

inline constexpr int kMonths = 12;

/// Month 0 is the northern midwinter, like January.
template <typename T>
using Monthly = std::array<T, kMonths>;

/// A year's weather, on a fixed coarse grid. Amounts of water are for Earth's month and year,
/// however long the planet's are, so that they can be compared from world to world.
struct Climate {
    /// The height at which `temperature_c` holds: the cell's mean ground, or 0 at sea.
    Field<float> height_m;
    Monthly<Field<float>> temperature_c;
    Monthly<Field<float>> rain_mm;
    /// Near the ground, as tangent vectors.
    Monthly<Field<Vec3f>> wind_m_s;
    Monthly<Field<Vec3f>> current_m_s;

    // Yearly summaries for the stages that follow. Each is defined over the sea too, so that it can
    // be interpolated up to any coast.

    /// Rain less what the ground and its plants give back to the air.
    Field<float> runoff_mm;
    /// What a lake would lose to the air, less the rain that falls on it. May be negative.
    Field<float> lake_loss_mm;
    /// The warmest month, reduced to sea level.
    Field<float> summer_sea_level_c;

    static void members(auto& self, auto&& visit) {
        visit("height_m", self.height_m, kHeightQuantum);
        visit("temperature_c", self.temperature_c, Quantum{1.0 / 64});
        visit("rain_mm", self.rain_mm, Quantum{1.0 / 16});
        visit("wind_m_s", self.wind_m_s, Quantum{1.0 / 64});
        visit("current_m_s", self.current_m_s, Quantum{1.0 / 1024});
        visit("runoff_mm", self.runoff_mm, Quantum{1.0 / 16});
        visit("lake_loss_mm", self.lake_loss_mm, Quantum{1});
        visit("summer_sea_level_c", self.summer_sea_level_c, Quantum{1.0 / 64});
    }
};

} // namespace craton
