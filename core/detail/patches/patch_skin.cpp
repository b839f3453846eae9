#include "core/detail/patches/patch_skin.h"

#include "core/detail/ground_colour.h"

#include <cmath>

namespace craton {
namespace {

/// With a margin from which to take slopes.
constexpr int kStride = kSkinSide + 2;
constexpr double kSteepest = 4;

/// Slopes flatten as they are averaged over more ground, so a coarser skin steepens them more.
double shadingGain(double scale_m) {
    return std::pow(1 + scale_m / 70, 0.58);
}

std::array<std::uint8_t, 4> texelOf(const Vec3f& shares, float alpha) {
    const auto byte = [](float share) {
        return static_cast<std::uint8_t>(std::lrint(std::clamp(share, 0.0F, 1.0F) * 255));
    };
    return {byte(shares.x()), byte(shares.y()), byte(shares.z()), byte(alpha)};
}

bool isStill(const GroundShape& shape) {
    return shape.water != WaterKind::None && shape.water != WaterKind::River;
}

/// The sample with a true share of water where a shore runs through it, so that shores are smooth.
GroundSample withShore(std::span<const GroundSample> samples, int index, double step_m) {
    GroundSample sample = samples[index];
    if (sample.water == WaterKind::River) {
        return sample;
    }
    for (const int step : {-1, 1, -kStride, kStride}) {
        const GroundSample& other = samples[index + step];
        if (other.water != WaterKind::River && isStill(other) != isStill(sample)) {
            const GroundShape wet = isStill(other) ? other : sample;
            sample.water = wet.water;
            sample.water_m = wet.water_m;
            sample.water_share = static_cast<float>(
                std::clamp(0.5 + (wet.water_m - sample.height_m) / (step_m + 1e-6), 0.0, 1.0));
            break;
        }
    }
    return sample;
}

} // namespace

PatchSkin::PatchSkin(const GlobeSurface& surface, const Quad& over, int month)
    : quad(over), texels(2 * static_cast<std::size_t>(square(kSkinSide))) {
    const double scale_m = quad.widthRad() * surface.radiusM() / kSkinCells;
    const double gain = shadingGain(scale_m);
    const std::vector<Vec3> points = latticeOver(quad, kSkinCells, 1);
    const std::vector<GroundSample> samples = surface.ground->samples(points, scale_m);
    for (int texel = 0; texel < square(kSkinSide); ++texel) {
        const int index = (texel / kSkinSide + 1) * kStride + texel % kSkinSide + 1;
        const auto rise_m = [&](int step) {
            return surface.heightOf(samples[index + step]) -
                   surface.heightOf(samples[index - step]);
        };
        const auto bed_rise_m = [&](int step) {
            return samples[index + step].height_m - samples[index - step].height_m;
        };
        const Vec3& out = points[index];
        const Vec3 across = points[index + 1] - points[index - 1];
        const Vec3 up = points[index + kStride] - points[index - kStride];
        const Vec3 uphill = (up.cross(out) * rise_m(1) + out.cross(across) * rise_m(kStride)) /
                            (out.dot(across.cross(up)) * surface.radiusM());

        const double step_m = std::sqrt(square(bed_rise_m(1)) + square(bed_rise_m(kStride))) / 2;
        const GroundSample sample = withShore(samples, index, step_m);
        const bool is_dry = sample.water == WaterKind::None ||
                            (surface.is_drained && sample.water == WaterKind::Sea);
        const float water = is_dry ? 0 : sample.water_share;
        Albedo albedo = groundAlbedo(sample, uphill.norm(), scale_m, month);
        if (water > 0) {
            albedo += (waterAlbedo(sample, albedo, month) - albedo) * water;
        }
        texels[texel] =
            texelOf(albedo.cwiseMax(0).cwiseSqrt(), water * (1 - iceShare(sample, month)));

        const double steepness = std::min(gain * uphill.norm() * (1 - water), kSteepest);
        const Vec3 packed = uphill.normalized() * (std::sqrt(steepness) / 4);
        texels[square(kSkinSide) + texel] = texelOf(packed.cast<float>().array() + 0.5F, 1);
    }
}

} // namespace craton
