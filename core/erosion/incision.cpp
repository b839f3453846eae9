#include "core/erosion/incision.h"

#include "core/flow/stencils.h"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/erosion/incision.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace craton::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, BasinTracer::kOverrun>;
using Ints = hn::RebindToSigned<Floats>;

template <typename Tag>
HWY_INLINE void creepAt(Tag floats, Node node, const Landscape& ground, float myr, float* crept_m) {
    const auto is_clear = [&](const std::vector<Flag>& flags) HWY_ATTR {
        const hn::RebindToSigned<Tag> ints;
        const auto values = hn::PromoteTo(ints, hn::LoadU(hn::Rebind<Flag, Tag>(), &flags[node]));
        return hn::RebindMask(floats, hn::Eq(values, hn::Zero(ints)));
    };
    const auto height_m = hn::LoadU(floats, &ground.height_m[node]);
    const auto share =
        hn::Min(hn::LoadU(floats, &ground.creep_per_myr[node]) * hn::Set(floats, myr),
                hn::Set(floats, 1.0F));
    const auto moved_m = height_m + (hn::LoadU(floats, crept_m + node) - height_m) * share;
    // Creep moves no coast.
    const auto held_m =
        hn::IfThenElse(is_clear(ground.land), hn::Min(moved_m, height_m),
                       hn::Max(moved_m, hn::Min(height_m, hn::Set(floats, kShoreM))));
    hn::StoreU(hn::IfThenElse(is_clear(ground.outlet), held_m, height_m), floats, crept_m + node);
}

void creep(const CellGraph& graph, Node begin, Node end, const Landscape& ground, float myr,
           float* crept_m) {
    takeMeans(graph, begin, end, ground.height_m.data(), crept_m);
    const auto width = static_cast<Node>(hn::Lanes(Floats()));
    Node node = begin;
    for (; node + width <= end; node += width) {
        creepAt(Floats(), node, ground, myr, crept_m);
    }
    for (; node < end; ++node) {
        creepAt(hn::CappedTag<float, 1>(), node, ground, myr, crept_m);
    }
}

/// A stretch of a list, copied out of the ground so that vectors can load it.
struct Stretch {
    /// All its columns fit in the first-level cache.
    static constexpr int kMost = 128;
    using Column = std::array<float, kMost + BasinTracer::kOverrun>;

    int begin = 0;
    int size = 0;
    Column height_m{};
    Column lift_m_per_myr{};
    Column erodibility_per_myr{};
    Column grade_m_per_km{};
    Column estuary_share{};
    Column area_km2{};
    Column per_km{};

    /// The share of the height above the graded bed that outlasts a step.
    Column kept{};
    /// The least drop to the receiver, and the same below sea level.
    Column grade_m{};
    Column estuary_m{};

    Column worn_m{};
    Column cut_m{};
};

void fetch(const Incision& incision, const BasinList& list, const Landscape& ground,
           Stretch& stretch) {
    const Node* const nodes = list.nodes.data() + stretch.begin;
    const int last = static_cast<int>(list.nodes.size()) - stretch.begin - 1;
    const float* const height_m = ground.height_m.data();
    const float* const lift_m_per_myr = ground.lift_m_per_myr.data();
    const float* const eroded_m = ground.eroded_m.data();
    const float* const per_km = incision.per_km;
    const Bedrock* const bedrock = incision.bedrock;
    for (int k = 0, size = stretch.size; k < size; ++k) {
        const Node ahead = nodes[std::min(k + BasinTracer::kLookAhead, last)];
        prefetch(height_m + ahead);
        prefetch(lift_m_per_myr + ahead);
        prefetch(eroded_m + ahead);
        prefetch(per_km + ahead);
        prefetch(bedrock + ahead);
        const Node node = nodes[k];
        stretch.height_m[k] = height_m[node];
        stretch.lift_m_per_myr[k] = lift_m_per_myr[node];
        stretch.per_km[k] = per_km[node];
        stretch.erodibility_per_myr[k] = bedrock[node].erodibility_per_myr;
        stretch.grade_m_per_km[k] = bedrock[node].grade_m_per_km;
        stretch.estuary_share[k] = bedrock[node].estuary_share;
        stretch.area_km2[k] = bedrock[node].area_km2;
    }
}

void setStreamPower(const float* discharge_km2, Stretch& stretch) {
    const Floats floats;
    const auto all = [&](float value) HWY_ATTR { return hn::Set(floats, value); };
    for (int k = 0; k < stretch.size; k += static_cast<int>(hn::Lanes(floats))) {
        const auto load = [&](const Stretch::Column& column)
                              HWY_ATTR { return hn::LoadU(floats, &column[k]); };
        const auto root_km =
            hn::Max(hn::Sqrt(hn::LoadU(floats, discharge_km2 + k)), all(kTrickleKm));
        const auto per_km = load(stretch.per_km);
        const auto power = load(stretch.erodibility_per_myr) * all(kStepMyr) * root_km * per_km;
        hn::StoreU(all(1) / (all(1) + power), floats, &stretch.kept[k]);
        hn::StoreU(load(stretch.grade_m_per_km) * hn::Sqrt(all(kGradedRiverKm) / root_km) / per_km,
                   floats, &stretch.grade_m[k]);
        const auto share = load(stretch.estuary_share);
        const auto estuary_km = hn::Min(root_km * share, all(kLongestEstuaryKm));
        hn::StoreU(hn::IfThenElseZero(share > all(0), all(-kLowstandM) / (estuary_km * per_km)),
                   floats, &stretch.estuary_m[k]);
    }
}

/// Takes all the steps for one vector of reaches at a time. A reach whose receiver is in the same
/// vector gets a wrong answer, so the next vector starts from the first such.
void cut(const Incision& incision, const BasinList& list, const Reaches& reaches,
         Stretch& stretch) {
    const Floats floats;
    const Ints ints;
    const auto shore_m = hn::Set(floats, kShoreM);
    for (int k = 0; k < stretch.size;) {
        const auto load = [&](const Stretch::Column& column)
                              HWY_ATTR { return hn::LoadU(floats, &column[k]); };
        const int at = stretch.begin + k;
        const auto down = hn::LoadU(ints, list.down.data() + at);
        const auto lift_m = load(stretch.lift_m_per_myr) * hn::Set(floats, kStepMyr);
        const auto kept = load(stretch.kept);
        const auto grade_m = load(stretch.grade_m);
        const auto estuary_m = load(stretch.estuary_m);
        const auto waits = down > hn::Set(ints, at - 1);
        const auto known = hn::IfThenZeroElse(waits, down);

        auto height_m = load(stretch.height_m);
        auto cut_m = hn::Zero(floats);
        auto base_m = hn::Zero(floats);
        float* level_m = reaches.level_m.data();
        for (int step = 0; step < incision.steps; ++step, level_m += reaches.stride) {
            base_m = hn::GatherIndex(floats, level_m, known);
            const auto bed_m = hn::Max(base_m + grade_m, hn::Min(base_m + estuary_m, shore_m));
            const auto lifted_m = height_m + lift_m;
            height_m = hn::Min(bed_m + (lifted_m - bed_m) * kept, lifted_m);
            cut_m = cut_m + (lifted_m - height_m);
            hn::StoreU(hn::Max(height_m, base_m), floats, level_m + at);
        }
        auto plain_m = base_m + hn::Set(floats, kSettlingGrade) * grade_m;
        plain_m = hn::IfThenElse(load(stretch.estuary_share) > hn::Zero(floats), plain_m,
                                 hn::Min(plain_m, hn::Neg(shore_m)));
        hn::StoreU(hn::Max(plain_m - height_m, hn::Zero(floats)) * load(stretch.area_km2), floats,
                   reaches.space.data() + at);
        hn::StoreU(height_m, floats, &stretch.worn_m[k]);
        hn::StoreU(cut_m, floats, &stretch.cut_m[k]);
        const auto first_waiting = static_cast<int>(hn::FindFirstTrue(ints, waits));
        k += first_waiting < 0 ? static_cast<int>(hn::Lanes(floats)) : first_waiting;
    }
}

void incise(const Incision& incision, const BasinList& list, const Reaches& reaches,
            Landscape& ground) {
    float* const height_m = ground.height_m.data();
    float* const eroded_m = ground.eroded_m.data();
    for (int k = 0; k < list.roots; ++k) {
        reaches.carried[k] = 0;
        for (int step = 0; step < incision.steps; ++step) {
            reaches.level_m[step * reaches.stride + k] = height_m[list.nodes[k]];
        }
    }
    Stretch stretch;
    const auto count = static_cast<int>(list.nodes.size());
    for (stretch.begin = list.roots; stretch.begin < count; stretch.begin += stretch.size) {
        stretch.size = std::min(Stretch::kMost, count - stretch.begin);
        const Node* const nodes = list.nodes.data() + stretch.begin;
        float* const carried = reaches.carried.data() + stretch.begin;
        fetch(incision, list, ground, stretch);
        setStreamPower(carried, stretch);
        cut(incision, list, reaches, stretch);
        const float deposition = incision.deposition;
        for (int k = 0; k < stretch.size; ++k) {
            height_m[nodes[k]] = stretch.worn_m[k];
            eroded_m[nodes[k]] += stretch.cut_m[k];
            carried[k] = stretch.cut_m[k] * (deposition * stretch.area_km2[k]);
        }
    }
}

} // namespace
} // namespace craton::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace craton {

HWY_EXPORT(creep);
HWY_EXPORT(incise);

void creep(const CellGraph& graph, Node begin, Node end, const Landscape& ground, float myr,
           float* crept_m) {
    HWY_DYNAMIC_DISPATCH(creep)(graph, begin, end, ground, myr, crept_m);
}

void incise(const Incision& incision, const BasinList& list, const Reaches& reaches,
            Landscape& ground) {
    HWY_DYNAMIC_DISPATCH(incise)(incision, list, reaches, ground);
}

} // namespace craton
#endif
