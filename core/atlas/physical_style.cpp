#include "core/atlas/physical_style.h"

#include "core/atlas/land_cover.h"
#include "core/atlas/painting.h"
#include "core/atlas/river_lines.h"
#include "core/atlas/terrain.h"
#include "core/climate/water_budget.h"

#include <cmath>

// Each climate has its own scale of height tints, and the scales blend into each other: the
// "cross-blended" tints of printed atlases.
namespace craton {
namespace {

constexpr int kStops = 7;
using Ramp = std::array<Rgb, kStops>;

/// The stops lie at 0, 150, 600, 1,350, 2,400, 3,750 and 5,400 m: evenly in the height's root.
constexpr float kFirstStopM = 150;
constexpr Ramp kTropical{0x5c9a62, 0x6aa366, 0x8fb471, 0xb3bd80, 0xbdab80, 0xb59c88, 0xded6d0};
constexpr Ramp kTemperate{0x7fb075, 0x92ba7a, 0xb4c687, 0xcac590, 0xc0a983, 0xb59c88, 0xded6d0};
constexpr Ramp kBoreal{0x7aa488, 0x85ab8a, 0x9fb692, 0xb5ba9a, 0xb8aa92, 0xb5a394, 0xded6d0};
constexpr Ramp kSteppe{0xc6cb8c, 0xcdcd8e, 0xd8cd91, 0xd6bf89, 0xc6a67d, 0xb89a82, 0xded4ca};
constexpr Ramp kDesert{0xf0e0b2, 0xefdca9, 0xe9cf99, 0xddb987, 0xcba27a, 0xbc997e, 0xe0d2c4};
constexpr Ramp kTundra{0xb4c0ad, 0xb9c2ae, 0xc1c4b0, 0xc4bfae, 0xbfb19f, 0xbba794, 0xd9cfc6};

/// The stops lie at depths of 0, 200, 800, 1,800, 3,200, 5,000 and 7,200 m.
constexpr float kShelfEdgeM = 200;
constexpr Ramp kSea{0xc4e5ec, 0xaad7e8, 0x93c7e1, 0x82badb, 0x6fa9d1, 0x5a94c3, 0x3e70a7};

constexpr Rgb kIce = 0xedf3f6;
constexpr Rgb kSeaIce = 0xe6f4f9;
constexpr Rgb kLake = 0x9fd0e8;
constexpr Rgb kSaltLake = 0x6ac5cf;
constexpr Rgb kRiver = 0x3f82b8;
constexpr Rgb kCoast = 0x35688f;
constexpr Rgb kSaltShore = 0x7a5f9c;

using Tints = std::array<Colour, kStops>;

constexpr Tints tintsOf(const Ramp& ramp) {
    Tints tints{};
    for (int stop = 0; stop < kStops; ++stop) {
        tints[stop] = colourOf(ramp[stop]);
    }
    return tints;
}

/// A place on a ramp.
class Rung {
public:
    Rung(float metres, float first_stop_m) {
        const float stops = std::min(std::sqrt(metres / first_stop_m), kStops - 1.001F);
        stop_ = static_cast<int>(stops);
        share_ = stops - static_cast<float>(stop_);
    }

    template <const Ramp& ramp>
    Colour on() const {
        static constexpr Tints kTints = tintsOf(ramp);
        return mix(kTints[stop_], kTints[stop_ + 1], share_);
    }

private:
    int stop_;
    float share_;
};

Colour tintOf(float height_m, const Covering& covering) {
    const Rung rung(height_m, kFirstStopM);
    const float summer_c = covering.summer_c - kLapseCPerM * height_m;
    Colour green = mix(rung.on<kBoreal>(), rung.on<kTemperate>(), ease(13, 20, summer_c));
    green = mix(green, rung.on<kTropical>(),
                ease(20, 26, summer_c) * ease(0.7F, 1.3F, covering.moisture));
    const Colour dry =
        mix(rung.on<kDesert>(), rung.on<kSteppe>(), ease(0.15F, 0.42F, covering.moisture));
    const Colour mild = mix(dry, green, ease(0.3F, 0.74F, covering.moisture));
    return mix(mild, rung.on<kTundra>(), ease(12, 7, summer_c));
}

Colour landColour(const Ground& ground, const Covering& covering, float sharpness) {
    Colour colour = tintOf(ground.height_m, covering);
    // Valleys hold shade, and crests catch the sky.
    const float light = ground.light + 0.16F * ground.prominence;
    colour = lit(colour, light);
    // At its edge, snow keeps to the crests.
    const float lying =
        covering.snow + 0.9F * (ground.prominence - 0.15F) * (1 - square(covering.snow));
    const float snow = saturate(0.5F + sharpness * lying);
    if (snow > 0) {
        constexpr Colour kBlueShade = colourOf(0x7c9db8);
        const Colour ice =
            mix(colourOf(kIce), kBlueShade, light > 0 ? -0.25F * light : -1.15F * light);
        colour = mix(colour, ice, snow);
    }
    const Colour water = colourOf(ground.salt ? kSaltLake : kLake);
    colour = mix(colour, water, ground.lake() * (1 - 0.6F * snow));
    return mix(colour, colourOf(ground.salt ? kSaltShore : kRiver), hairline(ground.lake_px, 0.6F));
}

Colour seaColour(const Ground& ground, const Covering& covering) {
    constexpr Colour kDeepShade{0.5F, 0.62F, 0.76F, 1};
    const Colour water = Rung(ground.depth_m, kShelfEdgeM).on<kSea>();
    const Colour floor = mix(water, water * kDeepShade, -0.55F * ground.floor_light);
    return mix(floor, colourOf(kSeaIce),
               0.5F * ease(-0.9F, 1, covering.sea_ice) +
                   0.25F * ease(-0.2F, 0.15F, covering.sea_ice));
}

class Physical final : public Painting {
public:
    Physical(const World& world, int month)
        : turn_(world.recipe.parameters), terrain_(Terrain::of(world)), cover_(world, month),
          rivers_(world) {}

    void wash(const Tile& tile, Canvas& canvas) const override {
        const std::vector<Ground> survey = terrain_->survey(tile, turn_);
        const double pixel_rad = tile.projection().radiansPerPixel();
        const Texture::Level& level = cover_.level(pixel_rad);
        const auto sharpness =
            static_cast<float>(std::clamp(0.22 * level.spacing() / pixel_rad, 0.75, 3.0));
        tile.forEachPixel([&](int index) {
            const Ground& ground = survey[index];
            const Covering covering = LandCover::at(level, tile[index].place);
            const float land = ground.land();
            Colour colour{};
            if (land > 0) {
                colour += land * landColour(ground, covering, sharpness);
            }
            if (land < 1) {
                colour += (1 - land) * seaColour(ground, covering);
            }
            canvas.colour[index] =
                mix(colour, colourOf(kCoast), hairline(ground.coast_px + 0.2F, 0.6F));
            canvas.land[index] = land * (1 - ground.lake()) * (1 - 0.7F * saturate(covering.snow));
            canvas.sea[index] = 1 - land;
        });
    }

    std::vector<Ink> inks(const View& view) const override {
        return inksOf(rivers_.ink(view, kRiver));
    }

private:
    Turn turn_;
    std::shared_ptr<const Terrain> terrain_;
    LandCover cover_;
    RiverLines rivers_;
};

} // namespace

Style physicalStyle() {
    return {.name = "physical",
            .title = translatable("Core", "Physical"),
            .legend = {{0, kIce, translatable("Core", "Ice and snow")},
                       {1, kTemperate[5], translatable("Core", "High mountains")},
                       {2, kTemperate[3], translatable("Core", "Uplands")},
                       {3, kTundra[1], translatable("Core", "Tundra")},
                       {4, kBoreal[1], translatable("Core", "Cool forest")},
                       {5, kTemperate[1], translatable("Core", "Mild, wet lowland")},
                       {6, kTropical[0], translatable("Core", "Hot, wet lowland")},
                       {7, kSteppe[1], translatable("Core", "Grass and scrub")},
                       {8, kDesert[1], translatable("Core", "Desert")},
                       {9, kSaltLake, translatable("Core", "Salt lake")},
                       {10, kSeaIce, translatable("Core", "Sea ice")},
                       {11, kSea[0], translatable("Core", "Shallow sea")},
                       {12, kSea[5], translatable("Core", "Deep sea")}},
            .prepare = [](const World& world, int month) -> std::unique_ptr<const Painting> {
                return std::make_unique<Physical>(world, month);
            }};
}

} // namespace craton
