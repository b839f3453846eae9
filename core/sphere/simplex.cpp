#include "core/sphere/simplex.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sphere/simplex.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file once for each vector width.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace craton::simplex::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::array<std::uint32_t, 3> kAxisPrimes{501125321U, 1136930381U, 1720413743U};

/// Lattice cubes, and where in them some samples lie.
template <int kCount>
struct Samples {
    std::array<std::array<std::int32_t, kCount>, 3> cube;
    std::array<std::array<float, kCount>, 3> inside;
};

/// Positions stay in doubles up to here, so that the finest octaves keep their precision.
template <typename Doubles, int kCount>
HWY_INLINE void split(Doubles d, hn::Vec<Doubles> position, int axis, int at,
                      Samples<kCount>& samples) {
    const hn::Rebind<std::int32_t, Doubles> di;
    const hn::Rebind<float, Doubles> df;
    const auto whole = hn::DemoteTo(di, position);
    hn::StoreU(whole - hn::Set(di, kLatticeBias), di, &samples.cube[axis][at]);
    hn::StoreU(hn::DemoteTo(df, position - hn::PromoteTo(d, whole)), df, &samples.inside[axis][at]);
}

/// A gradient's part along one axis, from the low byte of `bits`.
template <typename Floats, typename Bits>
HWY_INLINE auto gradientPart(Floats d, Bits bits) {
    const hn::RebindToSigned<Floats> di;
    return hn::ConvertTo(d, hn::And(hn::BitCast(di, bits), hn::Set(di, 255))) - hn::Set(d, 127.5F);
}

/// One lattice point's share: a random gradient, faded to nothing before the next simplex.
template <typename Floats, typename Bits, typename Vec>
HWY_INLINE Vec cornerShare(Floats d, Bits hash, Vec x, Vec y, Vec z) {
    const hn::RebindToUnsigned<Floats> du;
    const auto fade = hn::Max(hn::Set(d, 0.5F) - x * x - y * y - z * z, hn::Zero(d));
    hash = hn::Xor(hash, hn::ShiftRight<15>(hash)) * hn::Set(du, 0x2c1b3c6dU);
    hash = hn::Xor(hash, hn::ShiftRight<12>(hash)) * hn::Set(du, 0x297a2d39U);
    const auto fade2 = fade * fade;
    return fade2 * fade2 *
           (gradientPart(d, hn::ShiftRight<8>(hash)) * x +
            gradientPart(d, hn::ShiftRight<16>(hash)) * y +
            gradientPart(d, hn::ShiftRight<24>(hash)) * z);
}

template <typename Floats, typename Bits, typename Mask>
HWY_INLINE Bits steppedHash(Floats /*d*/, Bits hash, int axis, Mask steps) {
    const hn::RebindToUnsigned<Floats> du;
    return hash + hn::IfThenElseZero(hn::RebindMask(du, steps), hn::Set(du, kAxisPrimes[axis]));
}

template <typename Floats, typename Vec, typename Mask>
HWY_INLINE Vec steppedOffset(Floats d, Vec offset, int corner, Mask steps) {
    return offset - hn::IfThenElseZero(steps, hn::Set(d, 1.0F)) +
           hn::Set(d, static_cast<float>(corner) / 6);
}

template <typename Floats, int kCount>
HWY_INLINE auto cubeHash(Floats /*d*/, const Samples<kCount>& samples, int axis, int at) {
    const hn::RebindToUnsigned<Floats> du;
    return hn::BitCast(du, hn::LoadU(hn::RebindToSigned<Floats>(), &samples.cube[axis][at])) *
           hn::Set(du, kAxisPrimes[axis]);
}

template <typename Floats, typename Bits, int kCount>
HWY_INLINE auto noiseAt(Floats d, Bits seed, const Samples<kCount>& samples, int at) {
    auto x = hn::LoadU(d, &samples.inside[0][at]);
    auto y = hn::LoadU(d, &samples.inside[1][at]);
    auto z = hn::LoadU(d, &samples.inside[2][at]);
    const auto unskew = (x + y + z) / hn::Set(d, 6.0F);
    x = x - unskew;
    y = y - unskew;
    z = z - unskew;
    const auto hash_x = cubeHash(d, samples, 0, at);
    const auto hash_y = cubeHash(d, samples, 1, at);
    const auto hash_z = cubeHash(d, samples, 2, at);

    // The simplex's corners step along the axes in the order of the largest offset first.
    const auto x_over_y = x >= y;
    const auto x_over_z = x >= z;
    const auto y_over_z = y >= z;
    auto step_x = hn::And(x_over_y, x_over_z);
    auto step_y = hn::AndNot(x_over_y, y_over_z);
    auto step_z = hn::Not(hn::Or(x_over_z, y_over_z));
    auto sum = cornerShare(d, hn::Xor(hn::Xor(seed, hash_x), hn::Xor(hash_y, hash_z)), x, y, z);
#pragma GCC unroll 3
    for (int corner = 1; corner < 4; ++corner) {
        if (corner == 2) {
            step_x = hn::Or(x_over_y, x_over_z);
            step_y = hn::Or(hn::Not(x_over_y), y_over_z);
            step_z = hn::Not(hn::And(x_over_z, y_over_z));
        } else if (corner == 3) {
            step_x = step_y = step_z = hn::Zero(d) == hn::Zero(d);
        }
        const auto hash =
            hn::Xor(hn::Xor(seed, steppedHash(d, hash_x, 0, step_x)),
                    hn::Xor(steppedHash(d, hash_y, 1, step_y), steppedHash(d, hash_z, 2, step_z)));
        sum = sum + cornerShare(d, hash, steppedOffset(d, x, corner, step_x),
                                steppedOffset(d, y, corner, step_y),
                                steppedOffset(d, z, corner, step_z));
    }
    return sum * hn::Set(d, 0.88F);
}

void eachOctave(const Octaves& octaves, const double* point, float* values) {
    const hn::CappedTag<double, kLanes> d;
    const hn::Rebind<float, decltype(d)> df;
    const hn::Rebind<std::uint32_t, decltype(d)> du;
    Samples<kLanes> samples;
    for (int at = 0; at < octaves.count; at += static_cast<int>(hn::Lanes(d))) {
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; ++axis) {
            const auto& row = octaves.to_lattice[axis];
            split(d,
                  hn::LoadU(d, &row[0][at]) * hn::Set(d, point[0]) +
                      hn::LoadU(d, &row[1][at]) * hn::Set(d, point[1]) +
                      hn::LoadU(d, &row[2][at]) * hn::Set(d, point[2]) + hn::LoadU(d, &row[3][at]),
                  axis, at, samples);
        }
        hn::StoreU(noiseAt(df, hn::LoadU(du, &octaves.seed[at]), samples, at), df, values + at);
    }
}

void addOctaves(const Octaves& octaves, bool ridged, Batch& batch) {
    constexpr int kWidest = 16;
    const hn::CappedTag<double, kWidest> d;
    const hn::CappedTag<float, kWidest> df;
    const auto doubles = static_cast<int>(hn::Lanes(d));
    const auto floats = static_cast<int>(hn::Lanes(df));
    const int count = (batch.count + floats - 1) / floats * floats;
    Samples<Batch::kCapacity> samples;
    std::array<float, Batch::kCapacity> values;
    for (int octave = 0; octave < octaves.count; ++octave) {
        for (int axis = 0; axis < 3; ++axis) {
            const auto& row = octaves.to_lattice[axis];
            for (int at = 0; at < count; at += doubles) {
                split(d,
                      hn::Set(d, row[0][octave]) * hn::LoadU(d, &batch.axes[0][at]) +
                          hn::Set(d, row[1][octave]) * hn::LoadU(d, &batch.axes[1][at]) +
                          hn::Set(d, row[2][octave]) * hn::LoadU(d, &batch.axes[2][at]) +
                          hn::Set(d, row[3][octave]),
                      axis, at, samples);
            }
        }
        const auto seed = hn::Set(hn::RebindToUnsigned<decltype(df)>(), octaves.seed[octave]);
        for (int at = 0; at < count; at += floats) {
            hn::StoreU(noiseAt(df, seed, samples, at), df, &values[at]);
        }
        const auto amplitude = hn::Set(d, octaves.amplitude[octave] * (ridged ? kRidgeGain : 1));
        for (int at = 0; at < count; at += doubles) {
            auto value = hn::PromoteTo(d, hn::LoadU(hn::Rebind<float, decltype(d)>(), &values[at]));
            if (ridged) {
                value = hn::Set(d, kMeanMagnitude) - hn::Abs(value);
            }
            hn::StoreU(hn::LoadU(d, &batch.sums[at]) + amplitude * value, d, &batch.sums[at]);
        }
    }
}

} // namespace
} // namespace craton::simplex::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace craton::simplex {

HWY_EXPORT(eachOctave);
HWY_EXPORT(addOctaves);

Lanes<float> eachOctave(const Octaves& octaves, const double* point) {
    Lanes<float> values{};
    HWY_DYNAMIC_DISPATCH(eachOctave)(octaves, point, values.data());
    return values;
}

void addOctaves(const Octaves& octaves, bool ridged, Batch& batch) {
    HWY_DYNAMIC_DISPATCH(addOctaves)(octaves, ridged, batch);
}

} // namespace craton::simplex
#endif
