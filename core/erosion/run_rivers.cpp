#include "core/erosion/run_rivers.h"

#include "core/erosion/river_work.h"
#include "core/erosion/rock_uplift.h"

namespace craton {
namespace {

/// The share of a range's height that is raised during the run. Finer levels raise little, so that
/// the first level's rivers keep their courses.
constexpr float kFirstReplayed = 0.4F;
constexpr float kLaterReplayed = 0.1F;

constexpr int kStepsPerRebound = 20;
/// Rivers capture each other, so a desert basin may gain the water to overflow.
constexpr int kStepsPerBasinCheck = 85;

} // namespace

double runRivers(int steps, bool is_first, const Hardware& /*hardware*/, Level& level,
                 const ProgressReport& report) {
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

} // namespace craton
