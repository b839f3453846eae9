#include "core/erosion/river_work.h"

#include "core/flow/flow_order.h"

#include <tbb/enumerable_thread_specific.h>

#include <cmath>
#include <numeric>
#include <utility>

namespace craton {
namespace {

/// √A of the river for which `Landscape::grade_m_per_km` is given. The grade goes as A^-0.25.
constexpr float kGradedRiverKm = 1000;
/// A river drops its load only when it is well below its grade.
constexpr float kSettlingGrade = 0.5F;

/// Lowstands are brief, so a river deepens its valley below today's sea level only some way in
/// from today's coast: this share of √A, up to the length of the longest drowned valleys.
constexpr float kBeachEstuaryShare = 0.12F;
constexpr float kRockyEstuaryShare = 0.45F;
constexpr float kLongestEstuaryKm = 130;

/// One node of a basin, with all that a step needs.
struct Reach {
    std::int32_t down;
    float height_m;
    /// The ground, or the lake above it.
    float level_m;
    float lift_m;
    /// The share of the height above the graded bed that outlasts a step.
    float kept;
    /// The least drop to the receiver, and the same below sea level.
    float grade_m;
    float estuary_m;
    /// First the discharge in km², and later the load in m km².
    float carried;
};

/// One thread's working room.
struct Bench {
    std::vector<FlowStep> room;
    std::vector<Reach> reaches;
};

void gatherDischarge(const Landscape& ground, std::span<const FlowStep> order,
                     std::span<Reach> reaches) {
    for (std::size_t k = 0; k < order.size(); ++k) {
        const Node node = order[k].node;
        const float height_m = ground.height_m[node];
        reaches[k] = {order[k].down, height_m, height_m, 0, 1, 0, 0, ground.watered_km2[node]};
    }
    for (std::size_t k = order.size(); k-- > 0;) {
        if (order[k].link >= 0) {
            reaches[order[k].down].carried += reaches[k].carried;
        }
    }
}

void setStreamPower(const CellGraph& graph, const Landscape& ground,
                    std::span<const FlowStep> order, std::span<Reach> reaches) {
    for (std::size_t k = 0; k < order.size(); ++k) {
        const auto [node, down, link] = order[k];
        Reach& reach = reaches[k];
        const float root_km = std::sqrt(std::exchange(reach.carried, 0.0F));
        if (link < 0) {
            continue;
        }
        const float per_km = graph.per_km[link];
        reach.lift_m = ground.lift_m_per_myr[node] * kStepMyr;
        reach.kept = 1 / (1 + ground.erodibility_per_myr[node] * kStepMyr * root_km * per_km);
        reach.grade_m = ground.grade_m_per_km[node] * std::sqrt(kGradedRiverKm / root_km) / per_km;
        if (ground.land[node] != 0) {
            const float estuary_km =
                std::min(root_km * mix(kBeachEstuaryShare, kRockyEstuaryShare, ground.rocky[node]),
                         kLongestEstuaryKm);
            reach.estuary_m = -kLowstandM / (estuary_km * per_km);
        }
    }
}

/// One step, from the mouths up. `carried` gathers the metres cut.
void incise(std::span<Reach> reaches) {
    for (Reach& reach : reaches) {
        const float base_m = reaches[reach.down].level_m;
        const float bed_m =
            std::max(base_m + reach.grade_m, std::min(base_m + reach.estuary_m, kShoreM));
        const float lifted_m = reach.height_m + reach.lift_m;
        reach.height_m = std::min(lifted_m, bed_m + (lifted_m - bed_m) * reach.kept);
        reach.level_m = std::max(reach.height_m, base_m);
        reach.carried += lifted_m - reach.height_m;
    }
}

/// Carries the coarse load down, dropping it in lakes and wherever the river is too flat to move
/// it, and writes the basins back. Returns the km³ that reach the outlets.
double settle(const CellGraph& graph, float deposition, std::span<const FlowStep> order,
              std::span<Reach> reaches, Landscape& ground) {
    for (std::size_t k = 0; k < order.size(); ++k) {
        ground.eroded_m[order[k].node] += reaches[k].carried;
        reaches[k].carried *= deposition * graph.area_km2[order[k].node];
    }
    double delivered = 0;
    for (std::size_t k = order.size(); k-- > 0;) {
        const Node node = order[k].node;
        const Reach& reach = reaches[k];
        if (order[k].link < 0) {
            delivered += reach.carried;
            continue;
        }
        float plain_m = reaches[reach.down].level_m + kSettlingGrade * reach.grade_m;
        if (ground.land[node] == 0) {
            plain_m = std::min(plain_m, -kShoreM);
        }
        const float area_km2 = graph.area_km2[node];
        const float dropped =
            std::min(reach.carried, std::max(0.0F, plain_m - reach.height_m) * area_km2);
        const float laid_m = dropped / area_km2;
        reaches[reach.down].carried += reach.carried - dropped;
        ground.height_m[node] = reach.height_m + laid_m;
        ground.laid_m[node] += laid_m;
    }
    return delivered / 1000;
}

} // namespace

struct RiverWork::Benches : tbb::enumerable_thread_specific<Bench> {};

RiverWork::RiverWork(const CellGraph& graph, Landscape& ground, double deposition)
    : graph_(graph), ground_(ground), deposition_(static_cast<float>(deposition)), router_(graph),
      spare_m_(graph.size()), delivered_km3_(graph.size() / kNodesInBlock + 1),
      benches_(std::make_unique<Benches>()) {}

RiverWork::~RiverWork() = default;

void RiverWork::advance(int steps) {
    // Routing comes before creep, which would dam narrow valleys until the rivers cleared them.
    router_.route(ground_.height_m, ground_.outlet);
    creep(steps);
    parallelBlocks(graph_.size(), kNodesInBlock, [&](std::int64_t begin, std::int64_t end) {
        Bench& bench = benches_->local();
        const auto order = traceBasins(graph_, router_.receivers(), static_cast<Node>(begin),
                                       static_cast<Node>(end), bench.room);
        bench.reaches.resize(bench.room.size());
        const std::span<Reach> reaches(bench.reaches.data(), order.size());
        gatherDischarge(ground_, order, reaches);
        setStreamPower(graph_, ground_, order, reaches);
        for (int step = 0; step < steps; ++step) {
            incise(reaches);
        }
        delivered_km3_[begin / kNodesInBlock] +=
            settle(graph_, deposition_, order, reaches, ground_);
    });
}

void RiverWork::creep(int steps) {
    const float myr = static_cast<float>(steps) * kStepMyr;
    forEachNode(graph_, [&](Node node) {
        const float height_m = ground_.height_m[node];
        const float share = std::min(1.0F, ground_.creep_per_myr[node] * myr);
        const float crept_m = mix(height_m, meanAround(graph_, ground_.height_m, node), share);
        // Creep moves no coast.
        if (ground_.outlet[node] != 0) {
            spare_m_[node] = height_m;
        } else if (ground_.land[node] != 0) {
            spare_m_[node] = std::max(crept_m, std::min(height_m, kShoreM));
        } else {
            spare_m_[node] = std::min(crept_m, height_m);
        }
    });
    ground_.height_m.swap(spare_m_);
}

double RiverWork::deliveredKm3() const {
    return std::accumulate(delivered_km3_.begin(), delivered_km3_.end(), 0.0);
}

} // namespace craton
