#pragma once

// The constants of the rivers' laws. The CPU's kernels and the GPU's both take them from here.

namespace craton {

/// Divides move by far less than a cell in five steps, so the water is routed no more often.
inline constexpr int kStepsPerRouting = 5;

/// √A of the river for which `Landscape::grade_m_per_km` is given. The grade goes as A^-0.25.
inline constexpr float kGradedRiverKm = 1000;
/// The √A of a trickle, which stands in for no water at all.
inline constexpr float kTrickleKm = 0.001F;
/// A river drops its load only when it is well below its grade.
inline constexpr float kSettlingGrade = 0.5F;

/// Lowstands are brief, so a river deepens its valley below today's sea level only some way in
/// from today's coast: this share of √A, up to the length of the longest drowned valleys.
inline constexpr float kBeachEstuaryShare = 0.12F;
inline constexpr float kRockyEstuaryShare = 0.45F;
inline constexpr float kLongestEstuaryKm = 130;

} // namespace craton
