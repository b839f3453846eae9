#include "core/erosion/rock_uplift.h"

namespace craton {
namespace {

/// A region is about three cells in radius: wider than the valleys of this level, and no wider than
/// those of the last.
constexpr int kRegionPasses = 12;

/// High and rising ground takes most of a region's rebound, so a range does not lift the plain
/// beside it. These put a coastal plain and an uplift rate on the scale of height.
constexpr float kPlainM = 20;
constexpr float kUpliftMyr = 1;

/// Rebound lifts the ridges between deep valleys, until frost and landslides hold them this far
/// above the unworn ground.
constexpr float kMostPeakGainM = 400;

/// Crushed rock rots and dissolves even where no river runs, and so draws the rivers to it. At a
/// hardness of 0 it would lose this share of its height in a million years.
constexpr float kRottingPerMyr = 0.13F;
constexpr float kDeepestRotM = 2000;
constexpr float kSoundHardness = 0.8F;

} // namespace

RockUplift::RockUplift(const CellGraph& graph, Landscape& ground, std::vector<float> relief_m,
                       std::span<const float> uplift_m_per_myr, std::span<const float> hardness,
                       int steps, float replayed)
    : graph_(graph), ground_(ground), own_m_per_myr_(graph.size()), buoyancy_(graph.size()),
      rebound_m_(graph.size()), summit_m_(std::move(relief_m)), lost_m_(graph.size()) {
    const float run_myr = static_cast<float>(std::max(steps, 1)) * kStepMyr;
    forEachNode(graph, [&](Node node) {
        if (ground.land[node] == 0 || ground.outlet[node] != 0) {
            return;
        }
        const float height_m = std::max(0.0F, ground.height_m[node]);
        summit_m_[node] = std::max(0.0F, summit_m_[node]);
        summit_m_[node] += std::min(kPlainM + summit_m_[node] / 2, kMostPeakGainM);
        const float rising = std::max(0.0F, uplift_m_per_myr[node]);
        buoyancy_[node] = (kPlainM + height_m + std::min(rising * kUpliftMyr, height_m)) *
                          std::sqrt(std::min(1.0F, hardness[node]));
        own_m_per_myr_[node] = std::min(rising, replayed * height_m / run_myr);
        ground.height_m[node] -= own_m_per_myr_[node] * static_cast<float>(steps) * kStepMyr;
        const float softness = std::max(0.0F, 1 - hardness[node] / kSoundHardness);
        own_m_per_myr_[node] -=
            std::min(height_m, kDeepestRotM) * softness * std::min(kRottingPerMyr, 0.5F / run_myr);
    });
    unworn_m_ = ground.height_m;

    std::vector<float> regional = buoyancy_;
    smooth(graph, kRegionPasses, regional, spare_);
    forEachNode(graph, [&](Node node) {
        buoyancy_[node] = buoyancy_[node] > 0 ? buoyancy_[node] / regional[node] : 0;
    });
}

void RockUplift::plan(int steps) {
    const float myr = static_cast<float>(steps) * kStepMyr;
    forEachNode(graph_, [&](Node node) {
        const float lost_m = unworn_m_[node] + rebound_m_[node] - ground_.height_m[node];
        lost_m_[node] = buoyancy_[node] > 0 ? std::max(0.0F, lost_m) : 0;
    });
    smooth(graph_, kRegionPasses, lost_m_, spare_);
    forEachNode(graph_, [&](Node node) {
        const float owed_m =
            std::max(0.0F, std::min(buoyancy_[node] * lost_m_[node] - rebound_m_[node],
                                    summit_m_[node] - ground_.height_m[node]));
        rebound_m_[node] += owed_m;
        unworn_m_[node] += own_m_per_myr_[node] * myr;
        ground_.lift_m_per_myr[node] = own_m_per_myr_[node] + owed_m / myr;
    });
}

} // namespace craton
