#include "core/erosion/erode.h"

#include "core/erosion/level.h"
#include "core/erosion/river_work.h"
#include "core/erosion/rock_uplift.h"
#include "core/erosion/valleys.h"

namespace craton {
namespace {

/// The share of a range's height that is raised during the run. Finer levels raise little, so that
/// the first level's rivers keep their courses.
constexpr float kFirstReplayed = 0.4F;
constexpr float kLaterReplayed = 0.1F;

/// Divides move by far less than a cell in five steps.
constexpr int kStepsPerRouting = 5;
constexpr int kStepsPerRebound = 20;
/// Rivers capture each other, so a desert basin may gain the water to overflow.
constexpr int kStepsPerBasinCheck = 85;

/// Returns the km³ of coarse sediment that the rivers carry to their mouths.
double runRivers(int steps, bool is_first, Level& level, const ProgressReport& report) {
    const GlobeGraph& graph = level.graph;
    RockUplift uplift(graph, level.ground, graph.gather(level.relief.height_m),
                      graph.gather(level.relief.uplift_m_per_myr),
                      graph.gather(level.relief.hardness), steps,
                      is_first ? kFirstReplayed : kLaterReplayed);
    RiverWork rivers(graph, level.ground, level.deposition);
    for (int step = 0; step < steps; step += kStepsPerRouting) {
        if (step > 0 && step % kStepsPerBasinCheck == 0) {
            (is_first ? closeDesertBasins : openWetBasins)(level);
        }
        if (step % kStepsPerRebound == 0) {
            uplift.plan(std::min(kStepsPerRebound, steps - step));
        }
        rivers.advance(std::min(kStepsPerRouting, steps - step));
        if (report) {
            report(0.1 + 0.75 * step / steps);
        }
    }
    return rivers.deliveredKm3();
}

} // namespace

Erosion erode(std::uint64_t seed, const Parameters& parameters, const Relief& relief,
              const Climate& climate, const CoarserLevel* coarser, const ProgressReport& report) {
    const int steps = parameters.integer("erosion.steps");
    Level level = startLevel(seed, parameters, relief, climate,
                             coarser ? &coarser->erosion.valleys : nullptr);

    Erosion erosion;
    erosion.cell_steps = (coarser ? coarser->erosion.cell_steps : 0) +
                         std::ranges::count(level.ground.land, 1) * steps;
    const double delivered_km3 = runRivers(steps, coarser == nullptr, level, report);
    erosion.valleys = valleysOf(level.graph, level.ground, level.floors, relief.height_m);
    erosion.valleys.silted = level.silted;
    finishLevel(delivered_km3, level, erosion);
    return erosion;
}

} // namespace craton
