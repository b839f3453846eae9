#include "core/detail/ground_colour.h"

#include <cmath>

namespace craton {
namespace {

/// From a screen's colour, with a gamma of 2.
Albedo albedoOf(std::uint32_t rgb) {
    const auto part = [&](int shift) {
        return square(static_cast<float>(rgb >> shift & 255) / 255);
    };
    return {part(16), part(8), part(0)};
}

Albedo blend(const Albedo& a, const Albedo& b, double share) {
    return a + (b - a) * static_cast<float>(share);
}

/// By `Biome`: where it grows thinly, and where it grows thickly.
constexpr std::array<std::array<std::uint32_t, 2>, kBiomes> kCovers{{{0x7d8252, 0x4f6a38},
                                                                     {0x85836f, 0x6d705c},
                                                                     {0xe4ebf0, 0xf0f3f5},
                                                                     {0x857f62, 0x606b47},
                                                                     {0x857b68, 0x66704a},
                                                                     {0x59693f, 0x2c472f},
                                                                     {0x6f8048, 0x3a5832},
                                                                     {0x567244, 0x2b4b32},
                                                                     {0xa39e62, 0x718543},
                                                                     {0xa8966a, 0x757a48},
                                                                     {0xb3a184, 0x998c6d},
                                                                     {0xdbb987, 0xc29a68},
                                                                     {0xb09f5f, 0x74803f},
                                                                     {0x868948, 0x476430},
                                                                     {0x4a6d39, 0x26482a}}};
constexpr std::uint32_t kRock = 0x7a7168;
constexpr std::uint32_t kFell = 0x8a8262;
constexpr std::uint32_t kMoss = 0x6b7548;
constexpr std::uint32_t kSand = 0xdcc596;
constexpr std::uint32_t kSnow = 0xf0f3f7;
constexpr std::uint32_t kRiverside = 0x536c3b;

float snowIn(const GroundSample& ground, int month) {
    return month < 0 ? std::ranges::min(ground.snow) : ground.snow[month];
}

/// From afar, biomes have no edges: plants thin out as the rain fails.
Albedo plantsByRain(const GroundSample& ground) {
    const double wetness = ground.wetness * (1 + 0.2 * ground.mottle);
    Albedo colour = blend(albedoOf(0xcdb081), albedoOf(0x9c9058), smoothstep(0.06, 0.24, wetness));
    colour = blend(colour, albedoOf(0x65763c), smoothstep(0.2, 0.48, wetness));
    return blend(colour, albedoOf(0x2c4c2b), smoothstep(0.38, 0.9, wetness));
}

/// Waves break in lines over the shallows, and the last of them runs up the sand.
double surfOf(const GroundSample& ground) {
    constexpr std::array kBreakersM{0.03, 0.4, 1.0};
    double foam = 0;
    for (const double breaker_m : kBreakersM) {
        const double spread_m = 0.04 + 0.14 * breaker_m;
        const double inshore = (breaker_m * (1 + 0.5 * ground.mottle) - ground.depthM()) / spread_m;
        foam += smoothstep(-0.15, 0.1, inshore) * smoothstep(1.2, 0, inshore - 0.9 * ground.grain);
    }
    return ground.sand > 0 || ground.rock > 0 ? std::min(foam, 1.0) : 0;
}

} // namespace

Albedo groundAlbedo(const GroundSample& ground, double slope, double scale_m, int month) {
    // From near, woods have edges. From afar, they and their clearings blend.
    const double edge = mix(0.12, 0.6, smoothstep(10, 1500, scale_m));
    const double thick = smoothstep(
        -edge, edge, ground.mottle + 0.25 * ground.grain + 0.9 * (ground.wetness - 0.55));
    const Albedo by_rain = plantsByRain(ground);
    const double farness = 0.9 * smoothstep(200, 4000, scale_m);
    Albedo colour = Albedo::Zero();
    for (int k = 0; k < 4; ++k) {
        const auto [thin_rgb, thick_rgb] = kCovers[static_cast<int>(ground.biomes[k])];
        const Albedo own = blend(albedoOf(thin_rgb), albedoOf(thick_rgb), thick);
        // Up to the taiga, it is the cold that sets what grows.
        const bool follows_rain = ground.biomes[k] >= Biome::Taiga;
        colour += ground.biome_shares[k] * blend(own, by_rain, follows_rain ? farness : 0);
    }
    colour = blend(colour, albedoOf(kRiverside), 0.4 * smoothstep(0.5, 0.9, ground.wetness));
    colour = blend(colour, blend(albedoOf(kFell), albedoOf(kMoss), thick), ground.bleak);
    colour *= std::max(0.3F, 1 + ground.grain * static_cast<float>(mix(0.3, 0.6, thick)) +
                                 0.15F * ground.mottle);

    // Slopes flatten as they are averaged over more ground.
    const double steepness = slope * std::sqrt(1 + std::sqrt(scale_m / 100));
    const double bare =
        std::max<double>(ground.rock, smoothstep(0.75, 1.05, steepness + 0.25 * ground.grain));
    const double sand =
        std::max<double>(ground.sand, ground.depthM() > 0 ? smoothstep(100, 20, scale_m) : 0);
    // Sand is darker where the last wave wetted it.
    const auto wetted =
        static_cast<float>(smoothstep(0.5, 0.3, ground.height_m + 0.06 * ground.grain));
    colour = blend(colour, albedoOf(kSand) * (1 + 0.09F * ground.grain - 0.3F * wetted), sand);
    colour = blend(colour,
                   albedoOf(kRock) * std::max(0.3F, 1 + 0.4F * ground.grain + 0.3F * ground.mottle),
                   bare);
    const double lying = ground.depthM() > 0 ? 0 : smoothstep(1.3, 0.8, steepness);
    return blend(colour, albedoOf(kSnow), snowIn(ground, month) * lying);
}

Albedo waterAlbedo(const GroundSample& ground, const Albedo& bed, int month) {
    // Water takes the red first. Rivers and lakes carry silt, which takes the rest sooner.
    const bool is_sea = ground.water == WaterKind::Sea;
    const Vec3f loss_per_m = is_sea ? Vec3f(0.9F, 0.16F, 0.13F) : Vec3f(0.9F, 0.55F, 0.6F);
    const double depth_m = ground.depthM() + (ground.water_share < 1 ? 2 : 0);
    Albedo deep = albedoOf(ground.water == WaterKind::SaltLake ? 0x3a8080 : 0x244858);
    if (is_sea) {
        deep = blend(albedoOf(0x174f66), albedoOf(0x0d2c55), depth_m / (depth_m + 150));
    }
    Albedo colour;
    for (int channel = 0; channel < 3; ++channel) {
        const float seen = std::exp(-loss_per_m[channel] * static_cast<float>(depth_m));
        colour[channel] = mix(deep[channel], 0.7F * bed[channel], seen);
    }
    if (is_sea) {
        colour = blend(colour, albedoOf(kSnow), 0.8 * surfOf(ground));
    }
    return blend(colour, albedoOf(0xd5e2ea), iceShare(ground, month));
}

float iceShare(const GroundSample& ground, int month) {
    return snowIn(ground, month);
}

} // namespace craton
