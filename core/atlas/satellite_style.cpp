#include "core/atlas/satellite_style.h"

#include "core/atlas/lamp.h"
#include "core/atlas/land_cover.h"
#include "core/atlas/painting.h"
#include "core/climate/water_budget.h"
#include "core/detail/ground_colour.h"
#include "core/model/turn.h"
#include "core/pipeline/world.h"
#include "core/sphere/noise.h"

namespace craton {
namespace {

/// Slopes flatten as they are averaged over more ground, so the light makes more of them.
float steepeningAt(double scale_m) {
    return static_cast<float>(1.1 * std::pow(1 + scale_m / 150, 0.55));
}

/// From shares of the light to a screen's colour, through a little blue air.
Colour seenFromOrbit(const Albedo& albedo, float light) {
    constexpr Colour kHaze{0.004F, 0.008F, 0.016F, 0};
    constexpr Colour kSky{0.2F, 0.24F, 0.33F, 0};
    const Colour lit =
        Colour{albedo[0], albedo[1], albedo[2], 0} * (kSky + (1.04F - kSky) * light) + kHaze;
    return Colour{std::sqrt(lit[0]), std::sqrt(lit[1]), std::sqrt(lit[2]), 1};
}

Albedo albedoOf(Rgb rgb) {
    const Colour colour = colourOf(rgb);
    return {square(colour[0]), square(colour[1]), square(colour[2])};
}

Albedo blend(const Albedo& from, const Albedo& to, float share) {
    return from + (to - from) * share;
}

/// From far off, biomes have no edges: plants thin out as the rain or the summer fails. `patch` and
/// `soil` are noise.
Albedo plantsFor(const Covering& covering, float height_m, float patch, float soil) {
    const float summer_c = covering.summer_c - kLapseCPerM * height_m + 1.2F * patch;
    const float moisture = covering.moisture * (1 + 0.22F * patch);
    const Albedo sand = blend(albedoOf(0xdcc396), albedoOf(0xb98d60), ease(-0.8F, 1.4F, soil));
    const Albedo bare = blend(albedoOf(0xa39378), sand, ease(16, 28, summer_c));
    const Albedo forest = blend(albedoOf(0x27402c), albedoOf(0x2a4c22), ease(14, 22, summer_c));
    Albedo colour = blend(bare, albedoOf(0x94865a), ease(0.1F, 0.36F, moisture));
    colour = blend(colour, albedoOf(0x56672f), ease(0.3F, 0.72F, moisture));
    colour = blend(colour, forest, ease(0.55F, 1.25F, moisture));
    return blend(colour, albedoOf(0x736e58), ease(12, 6, summer_c)) * (1 + 0.12F * soil);
}

/// From 0 on a divide to 1 along a great river.
float riversideAt(const Field<float>& drainage_km2, const FacePoint& place) {
    if (drainage_km2.empty()) {
        return 0;
    }
    const auto [cells, weights] = drainage_km2.grid().stencil(place);
    float share = 0;
    for (int k = 0; k < 4; ++k) {
        share += weights[k] * ease(8, 16, std::log2(drainage_km2[cells[k]] + 1));
    }
    return share;
}

class Satellite final : public Painting {
public:
    Satellite(const World& world, int month)
        : ground_(FineGround::of(groundSourcesOf(world))), cover_(world, month), month_(month),
          key_(world.recipe.seed),
          pole_(Turn(world.recipe.parameters).toGround(Vec3::UnitZ()).cast<float>()) {}

    void wash(const Tile& tile, Canvas& canvas) const override {
        const double pixel_rad = tile.projection().radiansPerPixel();
        const double scale_m = pixel_rad * ground_->radiusM();
        std::vector<Vec3> points;
        std::vector<int> sample_of(tile.count());
        for (int index = 0; index < tile.count(); ++index) {
            if (tile[index].on_map) {
                sample_of[index] = static_cast<int>(points.size());
                points.push_back(tile[index].point.normalized());
            }
        }
        const std::vector<GroundSample> samples = ground_->samples(points, scale_m);
        const double finest_rad = std::max(2 * pixel_rad, kFinestPatchRad);
        const auto patches =
            Noise(key_("patches"), kWidestPatchRad, finest_rad, 0.74).atEach(points);
        const auto soils =
            Noise(key_("soils"), 2 * kWidestPatchRad, finest_rad, 0.68).atEach(points);
        std::vector<float> height_m(tile.count());
        for (int index = 0; index < tile.count() && !samples.empty(); ++index) {
            height_m[index] = static_cast<float>(samples[sample_of[index]].height_m);
        }

        const auto pole = tile.projection().litByCompass() ? std::optional(pole_) : std::nullopt;
        const Texture::Level& level = cover_.level(pixel_rad);
        const auto farness = static_cast<float>(mix(0.5, 0.85, smoothstep(100, 2500, scale_m)));
        // Smaller than a pixel, the green of a valley would only sparkle.
        const Field<float>& drainage_km2 = ground_->sources().surface->water.drainage_km2;
        const double cell_rad = ground_->sources().erosion->height_m.grid().spacing();
        const auto valleys = static_cast<float>(2.2 * smoothstep(1.6, 0.7, pixel_rad / cell_rad));
        const float steepening = steepeningAt(scale_m);
        tile.forEachPixel([&](int index) {
            const int number = sample_of[index];
            GroundSample sample = samples[number];
            const Covering covering = LandCover::at(level, tile[index].place);
            const Cross cross(tile, index);
            const Lamp lamp(tile, cross, pole);
            const Sloped<float> height = cross.of(height_m);
            const Rise slope =
                lamp.rise(height.across, height.down) * static_cast<float>(1 / ground_->radiusM());
            const float light = lamp.lightOn(slope * steepening) *
                                (0.75F + 0.85F * saturate(slope.steepness() * steepening));
            // Plants do best in hollows, in the shade and by rivers.
            const float above_m =
                height.value - ground_->sources().erosion->height_m.at(tile[index].place);
            const float patch = static_cast<float>(patches[number]) + 0.7F * sample.mottle +
                                valleys * (riversideAt(drainage_km2, tile[index].place) - 0.2F) -
                                0.9F * light - 1.3F * above_m / (std::abs(above_m) + 90);

            const float snow = month_ < 0 ? std::ranges::min(sample.snow) : sample.snow[month_];
            const Albedo dry = blend(groundAlbedo(sample, slope.steepness(), scale_m, month_),
                                     plantsFor(covering, std::max(height.value, 0.0F), patch,
                                               static_cast<float>(soils[number])),
                                     farness * (1 - snow) * (1 - sample.rock));
            const Colour land = seenFromOrbit(dry, std::max(0.05F, 1 + 0.95F * light));

            float wet = sample.water_share;
            if (sample.water == WaterKind::None || sample.water == WaterKind::Sea) {
                // The coast may cross the pixel.
                wet = saturate(0.5F -
                               height.value / (std::hypot(height.across, height.down) + 1e-6F));
                sample.water = WaterKind::Sea;
                sample.water_m = 0;
                sample.snow.fill(
                    0.3F * ease(-0.7F, 0.6F, covering.sea_ice) +
                    0.7F * ease(-0.1F, 0.3F,
                                covering.sea_ice + 0.25F * static_cast<float>(patches[number])));
            }
            // The sea floor shows a little, as it does in an atlas of such pictures.
            const float floor = sample.water == WaterKind::Sea
                                    ? 0.14F * light - 0.3F * ease(1500, 6000, -height.value)
                                    : 0;
            canvas.colour[index] = wet > 0 ? mix(land,
                                                 seenFromOrbit(waterAlbedo(sample, dry, month_),
                                                               1 + floor * (1 - sample.snow[0])),
                                                 wet)
                                           : land;
            canvas.land[index] = 1 - wet;
            canvas.sea[index] = sample.water == WaterKind::Sea ? wet : 0;
        });
    }

private:
    static constexpr double kWidestPatchRad = 0.07;
    /// Below this, the ground's own mottle takes over.
    static constexpr double kFinestPatchRad = 2e-4;

    std::shared_ptr<const FineGround> ground_;
    LandCover cover_;
    int month_;
    Key key_;
    Vec3f pole_;
};

} // namespace

Style satelliteStyle() {
    return {.name = "satellite",
            .title = translatable("Core", "Satellite"),
            .legend = {{0, 0xf0f3f7, translatable("Core", "Ice and snow")},
                       {1, 0x7a7168, translatable("Core", "Bare rock")},
                       {2, 0x36592e, translatable("Core", "Forest")},
                       {3, 0x8f9556, translatable("Core", "Grass and scrub")},
                       {4, 0xd0ab79, translatable("Core", "Desert")},
                       {5, 0x1d5870, translatable("Core", "Shallow sea")},
                       {6, 0x163660, translatable("Core", "Deep sea")}},
            .prepare = [](const World& world, int month) -> std::unique_ptr<const Painting> {
                return std::make_unique<Satellite>(world, month);
            }};
}

} // namespace craton
