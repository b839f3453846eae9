#include "core/erosion/river_run.h"

#include "core/erosion/gpu/gpu_rivers.h"
#include "core/erosion/river_work.h"

#include <optional>

namespace craton {
namespace {

constexpr int kStepsPerRebound = 20;
/// Rivers capture each other, so a desert basin may gain the water to overflow.
constexpr int kStepsPerReview = 85;
static_assert(kStepsPerRebound % kStepsPerRouting == 0 && kStepsPerReview % kStepsPerRouting == 0);

/// The steps from one review to the next.
struct Spell {
    int begin;
    int end;
};

template <typename Uplift, typename Rivers>
void takeSteps(const RiverRun& run, Spell spell, Uplift& uplift, Rivers& rivers) {
    for (int step = spell.begin; step < spell.end; step += kStepsPerRouting) {
        if (step % kStepsPerRebound == 0) {
            uplift.plan(std::min(kStepsPerRebound, run.steps - step));
        }
        rivers.advance(std::min(kStepsPerRouting, run.steps - step));
        if (run.report) {
            run.report(static_cast<double>(step) / run.steps);
        }
    }
}

/// The working room is given up before each review, which needs as much again.
double runOnCpu(const RiverRun& run, Spell spell) {
    RiverWork rivers(run.graph, run.ground, run.deposition);
    takeSteps(run, spell, run.uplift, rivers);
    return rivers.deliveredKm3();
}

/// Nothing if the CPU is to run the spell. Then the ground is untouched.
std::optional<double> runOnGpu(const RiverRun& run, Spell spell, const Hardware& hardware,
                               std::optional<GpuRivers>& gpu) {
    if (hardware.device == Device::Cpu || *hardware.has_fallen_back || run.graph.size() == 0) {
        return {};
    }
    try {
        if (gpu) {
            gpu->sendOutlets();
        } else if (hardware.device == Device::Gpu || gpuIsFaster(run.graph)) {
            gpu.emplace(run.graph, run.ground, run.uplift.crust(), run.deposition);
        } else {
            return {};
        }
        takeSteps(run, spell, *gpu, *gpu);
        return gpu->collect();
    } catch (const InputError& cause) {
        gpu.reset();
        if (!hardware.has_fallen_back->exchange(true) && hardware.fell_back) {
            hardware.fell_back(cause);
        }
        return {};
    }
}

} // namespace

double runRivers(const RiverRun& run, const Hardware& hardware) {
    std::optional<GpuRivers> gpu;
    double delivered_km3 = 0;
    for (Spell spell{0, 0}; spell.end < run.steps;) {
        if (spell.end > 0) {
            run.review_outlets();
        }
        spell = {spell.end,
                 run.review_outlets ? std::min(run.steps, spell.end + kStepsPerReview) : run.steps};
        const std::optional<double> on_gpu_km3 = runOnGpu(run, spell, hardware, gpu);
        delivered_km3 += on_gpu_km3 ? *on_gpu_km3 : runOnCpu(run, spell);
    }
    return delivered_km3;
}

} // namespace craton
