#include "core/sphere/kernels.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sphere/kernels.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file once for each vector width.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace craton::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kWidest>;
using Ints = hn::RebindToSigned<Floats>;
using Doubles = hn::CappedTag<double, kWidest>;

void diffuseRow(const float* from, int stride, const float* shares, float step, int count,
                float* to) {
    const Floats d;
    const std::array<int, 8> ring{1,  stride + 1,  stride,  stride - 1,
                                  -1, -stride - 1, -stride, -stride + 1};
    const int width = padded(count);
    for (int at = 0; at < count; at += static_cast<int>(hn::Lanes(d))) {
        const auto own = hn::LoadU(d, from + at);
        auto change = hn::Zero(d);
#pragma GCC unroll 8
        for (int k = 0; k < 8; ++k) {
            change = change + hn::LoadU(d, shares + k * width + at) *
                                  (hn::LoadU(d, from + at + ring[k]) - own);
        }
        hn::StoreU(own + hn::Set(d, step) * change, d, to + at);
    }
}

HWY_INLINE auto interpolateRow(const float* line, const CubicColumns& columns, int at) {
    const Floats d;
    const auto first = hn::LoadU(Ints(), &columns.first[at]);
    auto sum = hn::GatherIndex(d, line, first) * hn::LoadU(d, &columns.weights[0][at]);
    for (int tap = 1; tap < 4; ++tap) {
        sum = sum + hn::GatherIndex(d, line + tap, first) * hn::LoadU(d, &columns.weights[tap][at]);
    }
    return sum;
}

void interpolateBlock(const float* values, int stride, const CubicColumns& columns,
                      std::span<const CubicRow> rows, float* to) {
    const Floats d;
    for (int at = 0; at < CubicColumns::kCount; at += static_cast<int>(hn::Lanes(d))) {
        // The four source rows in hand, of which `next` is the one after the last.
        auto a = hn::Zero(d);
        auto b = a;
        auto c = a;
        auto e = a;
        int next = rows.front().first;
        float* out = to + at;
        for (const CubicRow& row : rows) {
            for (; next < row.first + 4; ++next) {
                a = b;
                b = c;
                c = e;
                e = interpolateRow(values + next * stride, columns, at);
            }
            hn::StoreU(a * hn::Set(d, row.weights[0]) + b * hn::Set(d, row.weights[1]) +
                           c * hn::Set(d, row.weights[2]) + e * hn::Set(d, row.weights[3]),
                       d, out);
            out += CubicColumns::kCount;
        }
    }
}

template <typename Vec>
HWY_INLINE Vec costOf(const Plane& plane, Vec x, Vec y, Vec z) {
    const Floats d;
    return x * hn::Set(d, plane.slope[0]) + y * hn::Set(d, plane.slope[1]) +
           z * hn::Set(d, plane.slope[2]) + hn::Set(d, plane.level);
}

template <typename Vec>
HWY_INLINE Vec costOf(const Piece& piece, Vec x, Vec y, Vec z) {
    const Floats d;
    x = x - hn::Set(d, piece.from[0]);
    y = y - hn::Set(d, piece.from[1]);
    z = z - hn::Set(d, piece.from[2]);
    const auto step_x = hn::Set(d, piece.step[0]);
    const auto step_y = hn::Set(d, piece.step[1]);
    const auto step_z = hn::Set(d, piece.step[2]);
    const auto along = (x * step_x + y * step_y + z * step_z) * hn::Set(d, piece.per_length2);
    const auto share = hn::Min(hn::Max(along, hn::Zero(d)), hn::Set(d, 1.0F));
    x = x - share * step_x;
    y = y - share * step_y;
    z = z - share * step_z;
    return x * x + y * y + z * z;
}

template <typename Option>
HWY_INLINE void choose(const Cluster& cluster, std::span<const Option> options, Choices& choices) {
    const Floats d;
    const Ints di;
    for (int at = 0; at < Cluster::kCount; at += static_cast<int>(hn::Lanes(d))) {
        const auto x = hn::LoadU(d, &cluster.axes[0][at]);
        const auto y = hn::LoadU(d, &cluster.axes[1][at]);
        const auto z = hn::LoadU(d, &cluster.axes[2][at]);
        auto least = hn::Set(d, std::numeric_limits<float>::max());
        auto choice = hn::Zero(di);
        auto index = hn::Zero(di);
        for (const Option& option : options) {
            const auto cost = costOf(option, x, y, z);
            choice = hn::IfThenElse(hn::RebindMask(di, cost < least), index, choice);
            least = hn::Min(least, cost);
            index = index + hn::Set(di, 1);
        }
        hn::StoreU(choice, di, &choices[at]);
    }
}

void choosePieces(const Cluster& cluster, std::span<const Piece> pieces, Choices& choices) {
    choose(cluster, pieces, choices);
}

void choosePlanes(const Cluster& cluster, std::span<const Plane> planes, Choices& choices) {
    choose(cluster, planes, choices);
}

HWY_INLINE auto binomialAt(const double* middle) {
    const Doubles d;
    return hn::LoadU(d, middle - 1) + hn::Set(d, 2.0) * hn::LoadU(d, middle) +
           hn::LoadU(d, middle + 1);
}

void smoothPoints(const double* from, int stride, int count, double* to) {
    const Doubles d;
    for (int at = 1; at <= count; at += static_cast<int>(hn::Lanes(d))) {
        const auto x = binomialAt(from + at);
        const auto y = binomialAt(from + stride + at);
        const auto z = binomialAt(from + 2 * stride + at);
        const auto length2 = x * x + (y * y + z * z);
        const auto length =
            hn::IfThenElse(length2 > hn::Zero(d), hn::Sqrt(length2), hn::Set(d, 1.0));
        hn::StoreU(x / length, d, to + at);
        hn::StoreU(y / length, d, to + stride + at);
        hn::StoreU(z / length, d, to + 2 * stride + at);
    }
}

} // namespace
} // namespace craton::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace craton::kernels {

HWY_EXPORT(diffuseRow);
HWY_EXPORT(interpolateBlock);
HWY_EXPORT(choosePieces);
HWY_EXPORT(choosePlanes);
HWY_EXPORT(smoothPoints);

void diffuseRow(const float* from, int stride, const float* shares, float step, int count,
                float* to) {
    HWY_DYNAMIC_DISPATCH(diffuseRow)(from, stride, shares, step, count, to);
}

void interpolateBlock(const float* values, int stride, const CubicColumns& columns,
                      std::span<const CubicRow> rows, float* to) {
    HWY_DYNAMIC_DISPATCH(interpolateBlock)(values, stride, columns, rows, to);
}

Choices closestPieces(const Cluster& cluster, std::span<const Piece> pieces) {
    Choices choices{};
    HWY_DYNAMIC_DISPATCH(choosePieces)(cluster, pieces, choices);
    return choices;
}

Choices lowestPlanes(const Cluster& cluster, std::span<const Plane> planes) {
    Choices choices{};
    HWY_DYNAMIC_DISPATCH(choosePlanes)(cluster, planes, choices);
    return choices;
}

void smoothPoints(const double* from, int stride, int count, double* to) {
    HWY_DYNAMIC_DISPATCH(smoothPoints)(from, stride, count, to);
}

} // namespace craton::kernels
#endif
