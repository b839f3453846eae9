#include "core/closeup/wear.h"

#include "core/erosion/river_run.h"
#include "core/erosion/rock_and_rain.h"

namespace craton::closeup {
namespace {

/// Low ground keeps at least this share of its height under a valley that was cut in higher.
constexpr float kLeastHeightKept = 0.25F;
/// A cell's height is its stream's bed, so the next level gets only this share of a valley's depth.
constexpr float kBroadShare = 0.85F;
/// The length and the reach of the bends that a valley gains, in the coarser level's cells.
constexpr double kBendCells = 3.5;
constexpr double kBendReachCells = 0.6;
constexpr double kBedContrast = 0.3;
constexpr float kReplayed = 0.1F;

/// Small streams work in soil and rotten rock, which yield whatever lies beneath, and carry a finer
/// load than the world's rivers.
constexpr float kMoreErodiblePerMyr = 0.75F;
constexpr float kMoreCreepPerMyr = 0.2F;
constexpr float kGradeShare = 0.3F;
/// The last level wears less and creeps more, or every cell would be a gully.
constexpr float kEarlyWear = 1.5F;
constexpr float kLastWear = 0.85F;
constexpr float kLastCreep = 1.4F;

/// A valley that ran straight over a few coarse cells gains bends.
std::vector<float> withValleys(const Setting& setting, const FlatLattice& lattice,
                               const Unworn& ground, const Valleys& coarser) {
    if (coarser.change_m.empty()) {
        return ground.height_m;
    }
    const double coarse_rad = coarser.lattice.cellKm() / setting.frame.planetKm();
    const Key key = setting.key("valley bends")(lattice.side);
    const Noise across(key(0), kBendCells * coarse_rad);
    const Noise up(key(1), kBendCells * coarse_rad);
    return tabulate<float>(lattice, [&](Node node, const PlaneKm& at) {
        const float height_m = ground.height_m[node];
        if (ground.fixed[node] != 0) {
            return height_m;
        }
        const Vec3 point = setting.frame.toGlobe(at);
        const PlaneKm push =
            kBendReachCells * coarser.lattice.cellKm() * PlaneKm(across(point), up(point));
        const float by_m = coarser.lattice.smoothAt(coarser.change_m, at + push);
        const float lowest_m =
            ground.lowest_m.empty() ? 0 : std::min(height_m, ground.lowest_m[node]);
        return std::max({height_m + (by_m < 0 ? kBroadShare * by_m : by_m),
                         kLeastHeightKept * height_m, lowest_m});
    });
}

} // namespace

std::vector<float> worn(const Setting& setting, const FlatLattice& lattice, const CellGraph& graph,
                        const Unworn& unworn, const Valleys& coarser,
                        const ProgressReport& report) {
    Landscape ground{.height_m = withValleys(setting, lattice, unworn, coarser),
                     .outlet = unworn.fixed,
                     .land = std::vector<Flag>(graph.size(), 1),
                     .rocky = std::vector<float>(graph.size())};
    std::vector<float> uplift_m_per_myr(graph.size());
    std::vector<float> hardness(graph.size());
    std::vector<float> runoff_mm(graph.size());
    // Beds of hard and soft rock, which the underlay is too coarse to hold.
    const Noise beds = setting.noise("beds", 4 * setting.coarse_km, 8 * lattice.cellKm(), 0.7);
    forEachNode(lattice, [&](Node node, const PlaneKm& at) {
        const Stencil stencil = setting.broad.stencil(at);
        uplift_m_per_myr[node] =
            FlatLattice::weighed(setting.uplift_m_per_myr, stencil) +
            (unworn.uplift_m_per_myr.empty() ? 0 : unworn.uplift_m_per_myr[node]);
        const double bed = ground.outlet[node] != 0 ? 0 : beds(setting.frame.toGlobe(at));
        hardness[node] = std::max(0.8F, FlatLattice::weighed(setting.hardness, stencil) *
                                            static_cast<float>(square(1 + kBedContrast * bed)));
        runoff_mm[node] = FlatLattice::weighed(setting.runoff_mm, stencil);
        ground.rocky[node] = FlatLattice::weighed(setting.rocky, stencil);
    });
    setRockAndRain(graph, uplift_m_per_myr, hardness, std::move(runoff_mm), ground);
    const bool is_last = lattice.side == kFinalCloseUpSide;
    forEachNode(graph, [&](Node node) {
        float& erodibility = ground.erodibility_per_myr[node];
        erodibility = (erodibility + kMoreErodiblePerMyr) * (is_last ? kLastWear : kEarlyWear);
        float& creep = ground.creep_per_myr[node];
        creep = (creep + kMoreCreepPerMyr) * (is_last ? kLastCreep : 1);
        ground.grade_m_per_km[node] *= kGradeShare;
    });

    const int steps = setting.steps / 2;
    RockUplift uplift(graph, ground, ground.height_m, uplift_m_per_myr, hardness, steps, kReplayed);
    runRivers({graph, ground, uplift, setting.deposition, steps, {}, report}, {});
    return std::move(ground.height_m);
}

} // namespace craton::closeup
