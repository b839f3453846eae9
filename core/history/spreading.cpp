#include "core/history/spreading.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/history/spreading.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file once for each vector width.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace craton::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kernels::kWidest>;
using Vec = hn::Vec<Floats>;

/// Distance off a piece's band of flow counts this many times, so the age steps between bands.
constexpr float kSidewaysPenalty = 2.5F;
constexpr float kUnfedMyr = 1e4F;

HWY_INLINE Vec all(float value) {
    return hn::Set(Floats(), value);
}

HWY_INLINE Vec squaredAge(const RidgePiece& ridge, Vec x, Vec y, Vec z) {
    const Vec height = x * all(ridge.pole[0]) + y * all(ridge.pole[1]) + z * all(ridge.pole[2]);
    x = x - height * all(ridge.pole[0]);
    y = y - height * all(ridge.pole[1]);
    z = z - height * all(ridge.pole[2]);
    const Vec ring = hn::Sqrt(hn::Max(all(1e-9F), x * x + y * y + z * z));
    const Vec higher = height - all(ridge.height);
    const Vec wider = ring - all(ridge.ring);
    const Vec sideways = hn::Sqrt(higher * higher + wider * wider);
    const Vec off_band =
        all(kSidewaysPenalty) * hn::Max(all(0), sideways - all(ridge.half_length_rad));

    const Vec per_ring = all(1) / ring;
    x = x * per_ring - all(ridge.outward[0]);
    y = y * per_ring - all(ridge.outward[1]);
    z = z * per_ring - all(ridge.outward[2]);
    const Vec chord2 = x * x + y * y + z * z;
    const Vec along2 = chord2 * (all(1) + chord2 * all(0.1F)) * all(ridge.ring) * ring;
    return (along2 + off_band * off_band) * all(ridge.myr_per_rad * ridge.myr_per_rad);
}

void findYoungestAges(const kernels::Cluster& points, std::span<const RidgePiece> ridges,
                      ClusterAges& ages) {
    const Floats d;
    for (std::size_t at = 0; at < ages.size(); at += hn::Lanes(d)) {
        const Vec x = hn::LoadU(d, &points.axes[0][at]);
        const Vec y = hn::LoadU(d, &points.axes[1][at]);
        const Vec z = hn::LoadU(d, &points.axes[2][at]);
        Vec least2 = all(kUnfedMyr * kUnfedMyr);
        for (const RidgePiece& ridge : ridges) {
            least2 = hn::Min(least2, squaredAge(ridge, x, y, z));
        }
        hn::StoreU(hn::Sqrt(least2), d, &ages[at]);
    }
}

} // namespace
} // namespace craton::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace craton {

HWY_EXPORT(findYoungestAges);

ClusterAges youngestAges(const kernels::Cluster& points, std::span<const RidgePiece> ridges) {
    ClusterAges ages{};
    HWY_DYNAMIC_DISPATCH(findYoungestAges)(points, ridges, ages);
    return ages;
}

} // namespace craton
#endif
