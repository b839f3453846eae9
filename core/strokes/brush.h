#pragma once

#include "core/strokes/strokes.h"

namespace craton {

class Trace;

inline constexpr double kThinnestStrokeKm = 0.1;
inline constexpr double kWidestStrokeKm = 5000;
inline constexpr double kMostStrength = 3;

/// The finished ground, as one stroke finds it.
struct Groundwork {
    Field<float>& height_m;
    /// Whether a later stroke has laid new ground over a cell.
    std::function<bool(Cell)> buried;
};

/// One kind of stroke. Each step that it does not take is null.
struct Brush {
    /// As a recipe spells it.
    std::string_view name;
    /// These three are translatable.
    const char* title;
    const char* tip;
    /// What a stroke's strength means, in a few words.
    const char* strength_tip;
    /// As 0xRRGGBB, for showing a stroke.
    std::uint32_t colour;
    /// The radius that the studio starts with.
    double radius_km;
    /// It changes nothing further from its line than `reach_radii` radii plus `reach_km`.
    double reach_radii;
    double reach_km;

    void (*history)(const Trace&, History&) = nullptr;
    void (*relief)(const Trace&, Relief&) = nullptr;
    void (*climate)(const Trace&, Climate&) = nullptr;
    void (*ground)(const Trace&, Groundwork&) = nullptr;
    void (*cover)(const Trace&, const Field<float>& height_m, Cover&) = nullptr;

    /// It lays new ground, which buries the seas and lakes painted before it.
    bool buries = false;
    /// Its `ground` step waits for the others', as a lake takes its level from its rivers.
    bool settles_last = false;
};

/// In the order of the studio's tools.
std::span<const Brush> brushTable();
/// Null if there is none of that name.
const Brush* brushNamed(std::string_view name);

} // namespace craton
