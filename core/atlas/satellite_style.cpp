#include "core/atlas/satellite_style.h"

#include "core/atlas/lamp.h"
#include "core/atlas/painting.h"
#include "core/detail/ground_colour.h"
#include "core/model/turn.h"
#include "core/pipeline/world.h"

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

class Satellite final : public Painting {
public:
    Satellite(const World& world, int month)
        : ground_(FineGround::of(groundSourcesOf(world))), month_(month),
          pole_(Turn(world.recipe.parameters).toGround(Vec3::UnitZ()).cast<float>()) {}

    void wash(const Tile& tile, Canvas& canvas) const override {
        const double scale_m = tile.projection().radiansPerPixel() * ground_->radiusM();
        std::vector<Vec3> points;
        std::vector<int> sample_of(tile.count());
        for (int index = 0; index < tile.count(); ++index) {
            if (tile[index].on_map) {
                sample_of[index] = static_cast<int>(points.size());
                points.push_back(tile[index].point.normalized());
            }
        }
        const std::vector<GroundSample> samples = ground_->samples(points, scale_m);
        std::vector<float> height_rad(tile.count());
        for (int index = 0; index < tile.count() && !samples.empty(); ++index) {
            height_rad[index] =
                static_cast<float>(samples[sample_of[index]].surfaceM() / ground_->radiusM());
        }
        const auto pole = tile.projection().litByCompass() ? std::optional(pole_) : std::nullopt;
        const float steepening = steepeningAt(scale_m);
        tile.forEachPixel([&](int index) {
            const GroundSample& sample = samples[sample_of[index]];
            const Cross cross(tile, index);
            const Lamp lamp(tile, cross, pole);
            const Sloped<float> height = cross.of(height_rad);
            const Rise slope = lamp.rise(height.across, height.down);
            const Albedo dry = groundAlbedo(sample, slope.steepness(), scale_m, month_);
            Colour colour =
                seenFromOrbit(dry, std::max(0.0F, 1 + 0.95F * lamp.lightOn(slope * steepening)));
            if (sample.water != WaterKind::None) {
                colour = mix(colour, seenFromOrbit(waterAlbedo(sample, dry, month_), 1),
                             sample.water_share);
            }
            canvas.colour[index] = colour;
            canvas.land[index] = 1 - sample.water_share;
            canvas.sea[index] = sample.water == WaterKind::Sea ? 1 : 0;
        });
    }

private:
    std::shared_ptr<const FineGround> ground_;
    int month_;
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
