#pragma once

#include "core/model/stored.h"
#include "core/sphere/field.h"

namespace craton {

inline constexpr int kMonths = 12;

/// Month 0 is the northern midwinter, like January.
template <typename T>
using Monthly = std::array<T, kMonths>;

inline float sumOf(const Monthly<float>& months) {
    float sum = 0;
    for (const float month : months) {
        sum += month;
    }
    return sum;
}

inline constexpr float kSeaFreezesC = -1.8F;

/// Where each place's water vapour came from and what happened to it, over the year.
struct RainRecord {
    /// The mean of the points at which it left the sea. Shorter than 1 when they are scattered.
    Field<Vec3f> source;
    /// The share that last rose from land.
    Field<float> recycled;
    /// The shares of what set out that fell on land on the way: on high ground, and on low.
    Field<float> lost_to_mountains;
    Field<float> lost_on_the_way;
    /// How stormy its rainy months are: about 1 in Earth's storm tracks in winter.
    Field<float> storms;
    /// How fast the ground lifts the wind in those months.
    Field<float> climb_m_day;
    /// How much warmer the sea is than is usual at its latitude.
    Field<float> sea_warmth_c;

    static void members(auto& self, auto&& visit) {
        constexpr Quantum kShare{1.0 / 1024};
        visit("source", self.source, Quantum{1.0 / 4096});
        visit("recycled", self.recycled, kShare);
        visit("lost_to_mountains", self.lost_to_mountains, kShare);
        visit("lost_on_the_way", self.lost_on_the_way, kShare);

        visit("storms", self.storms, kShare);
        visit("climb_m_day", self.climb_m_day, Quantum{1});
        visit("sea_warmth_c", self.sea_warmth_c, Quantum{1.0 / 16});
    }
};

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
    /// The sea's surface. Below `kSeaFreezesC` it is frozen, and the lower the thicker.
    Monthly<Field<float>> sea_c;

    // Yearly summaries for the stages that follow. Each is defined over the sea too, so that it can
    // be interpolated up to any coast.

    /// Rain less what the ground and its plants give back to the air.
    Field<float> runoff_mm;
    /// What a lake would lose to the air, less the rain that falls on it. May be negative.
    Field<float> lake_loss_mm;
    /// The warmest month, reduced to sea level.
    Field<float> summer_sea_level_c;
    /// Over the globe it equals the rain.
    Field<float> evaporation_mm;

    RainRecord rain_record;

    static void members(auto& self, auto&& visit) {
        visit("height_m", self.height_m, kHeightQuantum);
        visit("temperature_c", self.temperature_c, Quantum{1.0 / 64});
        visit("rain_mm", self.rain_mm, Quantum{1.0 / 16});
        visit("wind_m_s", self.wind_m_s, Quantum{1.0 / 64});
        visit("current_m_s", self.current_m_s, Quantum{1.0 / 1024});
        visit("sea_c", self.sea_c, Quantum{1.0 / 64});
        visit("evaporation_mm", self.evaporation_mm, Quantum{1});
        visit("rain_record", self.rain_record);
        visit("runoff_mm", self.runoff_mm, Quantum{1.0 / 16});
        visit("lake_loss_mm", self.lake_loss_mm, Quantum{1});
        visit("summer_sea_level_c", self.summer_sea_level_c, Quantum{1.0 / 64});
    }
};

} // namespace craton
