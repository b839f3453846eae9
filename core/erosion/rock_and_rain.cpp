#include "core/erosion/rock_and_rain.h"

namespace craton {
namespace {

/// K for the ordinary rock of a still continent, and for an active range's, which faults and
/// landslides shatter. It is halfway between them at `kShatteringMPerMyr`.
constexpr float kStillErodibilityPerMyr = 0.38F;
constexpr float kActiveErodibilityPerMyr = 2.0F;
constexpr float kShatteringMPerMyr = 300;
/// Even a desert has floods, and forest shields the wettest ground.
constexpr float kFloodRunoffMm = 120;
constexpr float kMostRunoffMm = 900;

/// Rivers in high country carry coarser gravel, and need a steeper slope to move it.
constexpr float kLowlandGradeMPerKm = 0.04F;
constexpr float kGradePerKm = 1.0F / 4000;
/// Hillslopes creep everywhere, and slide in active ranges.
constexpr float kCreepPerMyr = 0.3F;
constexpr float kSlidingPerMyr = 0.8F;

} // namespace

void setRockAndRain(const CellGraph& graph, std::span<const float> uplift_m_per_myr,
                    std::span<const float> hardness, std::vector<float> runoff_mm,
                    Landscape& ground) {
    ground.watered_km2 = std::move(runoff_mm);
    for (std::vector<float>* values :
         {&ground.erodibility_per_myr, &ground.grade_m_per_km, &ground.creep_per_myr,
          &ground.lift_m_per_myr, &ground.eroded_m, &ground.laid_m}) {
        values->resize(graph.size());
    }
    forEachNode(graph, [&](Node node) {
        const float rising = std::max(0.0F, uplift_m_per_myr[node]);
        const float shattered = rising / (rising + kShatteringMPerMyr);
        const float water_mm = std::clamp(ground.watered_km2[node], 0.0F, kMostRunoffMm);
        ground.watered_km2[node] = graph.area_km2[node] * (water_mm + kFloodRunoffMm) /
                                   (kOrdinaryRunoffMm + kFloodRunoffMm);
        ground.erodibility_per_myr[node] =
            mix(kStillErodibilityPerMyr, kActiveErodibilityPerMyr, shattered) / hardness[node];
        ground.grade_m_per_km[node] =
            kLowlandGradeMPerKm + kGradePerKm * std::max(0.0F, ground.height_m[node]);
        ground.creep_per_myr[node] = (kCreepPerMyr + kSlidingPerMyr * shattered) / hardness[node];
    });
}

} // namespace craton
