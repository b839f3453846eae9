#include "core/flow/stencils.h"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/flow/stencils.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace craton::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Band = LinkBands::Band;
constexpr Node kGroup = LinkBands::kGroup;

alignas(64) constexpr std::array<std::uint32_t, kGroup> kLaneBits{
    1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

/// One vector's worth of a group, starting at `node`.
template <typename Floats>
struct Lanes {
    Floats floats;
    hn::RebindToSigned<Floats> ints;
    Node node;
    std::span<const Band> bands;
    /// The first band's.
    const float* per_km;

    HWY_INLINE auto present(const Band& band) const {
        const hn::RebindToUnsigned<Floats> bits;
        return hn::TestBit(hn::Set(bits, band.present),
                           hn::LoadU(bits, kLaneBits.data() + node % kGroup));
    }
    /// Where the far ends of a band start. A single lane never strays off its links.
    HWY_INLINE Node across(const Band& band) const {
        const bool stays = hn::MaxLanes(floats) == 1 && (band.present >> node % kGroup & 1) == 0;
        return stays ? node : node + band.gap;
    }
};

template <typename Kernel>
HWY_INLINE void forEachVector(const CellGraph& graph, Node begin, Node end, const Kernel& kernel) {
    using Wide = hn::CappedTag<float, kGroup>;
    using Single = hn::CappedTag<float, 1>;
    const LinkBands& banded = graph.banded;
    const Node size = graph.size();
    for (Node start = begin; start < end; start += kGroup) {
        const std::size_t first = banded.first[start / kGroup];
        const std::span bands(banded.bands.data() + first,
                              banded.first[start / kGroup + 1] - first);
        const float* const per_km = banded.per_km.data() + first * kGroup;
        // Near the ends of the numbering, a whole vector would read outside the arrays.
        if (!bands.empty() && start + bands.front().gap >= 0 &&
            start + kGroup + std::max(0, bands.back().gap) <= size) {
            for (Node lane = 0; lane < kGroup; lane += static_cast<Node>(hn::Lanes(Wide()))) {
                kernel(Lanes<Wide>{{}, {}, start + lane, bands, per_km + lane});
            }
        } else {
            for (Node lane = 0; lane < std::min(kGroup, end - start); ++lane) {
                kernel(Lanes<Single>{{}, {}, start + lane, bands, per_km + lane});
            }
        }
    }
}

void takeMeans(const CellGraph& graph, Node begin, Node end, const float* values, float* means) {
    forEachVector(graph, begin, end, [=](const auto& lanes) HWY_ATTR {
        const auto floats = lanes.floats;
        const auto one = hn::Set(floats, 1.0F);
        auto sum = hn::LoadU(floats, values + lanes.node);
        auto count = one;
        for (const Band& band : lanes.bands) {
            const auto present = hn::RebindMask(floats, lanes.present(band));
            const auto value = hn::LoadU(floats, values + lanes.across(band));
            sum = hn::IfThenElse(present, hn::Add(sum, value), sum);
            count = hn::Add(count, hn::IfThenElseZero(present, one));
        }
        hn::StoreU(hn::Div(sum, count), floats, means + lanes.node);
    });
}

void descend(const CellGraph& graph, Node begin, Node end, const float* height_m,
             const Flag* outlets, Node* receivers, float* per_km) {
    forEachVector(graph, begin, end, [=](const auto& lanes) HWY_ATTR {
        const auto floats = lanes.floats;
        const auto ints = lanes.ints;
        const auto here_m = hn::LoadU(floats, height_m + lanes.node);
        auto steepest = hn::Zero(floats);
        auto its_per_km = hn::Zero(floats);
        auto its_gap = hn::Zero(ints);
        const float* lengths = lanes.per_km;
        for (const Band& band : lanes.bands) {
            const auto link_per_km = hn::LoadU(floats, lengths);
            const auto there_m = hn::LoadU(floats, height_m + lanes.across(band));
            const auto slope = hn::Mul(hn::Sub(here_m, there_m), link_per_km);
            const auto steeper = hn::Gt(slope, steepest);
            steepest = hn::IfThenElse(steeper, slope, steepest);
            its_per_km = hn::IfThenElse(steeper, link_per_km, its_per_km);
            its_gap =
                hn::IfThenElse(hn::RebindMask(ints, steeper), hn::Set(ints, band.gap), its_gap);
            lengths += kGroup;
        }
        const hn::Rebind<Flag, std::remove_const_t<decltype(floats)>> flags;
        const auto outlet = hn::PromoteTo(ints, hn::LoadU(flags, outlets + lanes.node));
        its_gap = hn::IfThenElseZero(hn::Eq(outlet, hn::Zero(ints)), its_gap);
        hn::StoreU(hn::Add(hn::Iota(ints, lanes.node), its_gap), ints, receivers + lanes.node);
        hn::StoreU(its_per_km, floats, per_km + lanes.node);
    });
}

std::int32_t listRoots(Node begin, Node end, const Node* receivers, Node* roots) {
    const hn::ScalableTag<Node> ints;
    const auto width = static_cast<Node>(hn::Lanes(ints));
    std::int32_t count = 0;
    Node node = begin;
    for (; node + width <= end; node += width) {
        const auto nodes = hn::Iota(ints, node);
        const auto is_root = hn::Eq(hn::LoadU(ints, receivers + node), nodes);
        hn::StoreU(hn::Compress(nodes, is_root), ints, roots + count);
        count += static_cast<std::int32_t>(hn::CountTrue(ints, is_root));
    }
    for (; node < end; ++node) {
        roots[count] = node;
        count += static_cast<std::int32_t>(receivers[node] == node);
    }
    return count;
}

void chainDonors(const CellGraph& graph, Node begin, Node end, const Node* receivers,
                 Node* first_donor, Node* next_donor) {
    forEachVector(graph, begin, end, [=](const auto& lanes) HWY_ATTR {
        const auto ints = lanes.ints;
        const auto nodes = hn::Iota(ints, lanes.node);
        auto head = hn::Set(ints, kNoNode);
        for (const Band& band : lanes.bands) {
            const Node across = lanes.across(band);
            const auto gives = hn::And(hn::RebindMask(ints, lanes.present(band)),
                                       hn::Eq(hn::LoadU(ints, receivers + across), nodes));
            // A node has one receiver, so no other thread writes these lanes.
            hn::BlendedStore(head, gives, ints, next_donor + across);
            head = hn::IfThenElse(gives, hn::Add(nodes, hn::Set(ints, band.gap)), head);
        }
        hn::StoreU(head, ints, first_donor + lanes.node);
    });
}

} // namespace
} // namespace craton::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace craton {

HWY_EXPORT(takeMeans);
HWY_EXPORT(descend);
HWY_EXPORT(listRoots);
HWY_EXPORT(chainDonors);

void takeMeans(const CellGraph& graph, Node begin, Node end, const float* values, float* means) {
    HWY_DYNAMIC_DISPATCH(takeMeans)(graph, begin, end, values, means);
}

void descend(const CellGraph& graph, Node begin, Node end, const float* height_m,
             const Flag* outlets, Node* receivers, float* per_km) {
    HWY_DYNAMIC_DISPATCH(descend)(graph, begin, end, height_m, outlets, receivers, per_km);
}

std::int32_t listRoots(Node begin, Node end, const Node* receivers, Node* roots) {
    return HWY_DYNAMIC_DISPATCH(listRoots)(begin, end, receivers, roots);
}

void chainDonors(const CellGraph& graph, Node begin, Node end, const Node* receivers,
                 Node* first_donor, Node* next_donor) {
    HWY_DYNAMIC_DISPATCH(chainDonors)(graph, begin, end, receivers, first_donor, next_donor);
}

} // namespace craton
#endif
