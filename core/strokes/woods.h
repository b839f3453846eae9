#pragma once

#include "core/surface/cover.h"

namespace craton {

inline bool isForest(Biome biome) {
    return biome == Biome::Taiga || biome == Biome::TemperateForest ||
           biome == Biome::TemperateRainforest || biome == Biome::DryForest ||
           biome == Biome::Rainforest;
}

/// The forest that a cell's warmth and rain would suit.
inline Biome forestFor(const Cover& cover, Cell cell) {
    constexpr float kBorealC = 3;
    constexpr float kTropicalC = 20;
    constexpr float kRainforestMm = 1500;
    const bool drenched = cover.precipitation_mm[cell] > kRainforestMm;
    if (cover.temperature_c[cell] < kBorealC) {
        return Biome::Taiga;
    }
    if (cover.temperature_c[cell] < kTropicalC) {
        return drenched ? Biome::TemperateRainforest : Biome::TemperateForest;
    }
    return drenched ? Biome::Rainforest : Biome::DryForest;
}

/// The runoff in a year that a spring amounts to, over one cell.
inline float springMm(double flow_m3s, double area_km2) {
    constexpr double kYearS = 365.25 * 86400;
    return static_cast<float>(std::round(flow_m3s * kYearS / (area_km2 * 1000)));
}

} // namespace craton
