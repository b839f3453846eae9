#include "core/atlas/layer_painting.h"

#include "core/atlas/river_lines.h"
#include "core/atlas/terrain.h"

#include <cmath>

namespace craton {
namespace {

constexpr Colour kPlainSea = colourOf(0xc9dbe6);
constexpr Colour kSeaHaze = colourOf(0xd3e6f6);
constexpr Colour kLayerLake = colourOf(0x9ccbe6);
constexpr Colour kOutline = colourOf(0x22303c);
constexpr Rgb kLayerRiver = 0x356fa8;

/// Offsets from a pixel's centre on a sunflower's spiral, which favours no direction. The first
/// `kInnerSamples` cover the pixel, and the rest reach as far as an outline is wide.
constexpr int kInnerSamples = 5;
constexpr std::array<std::array<double, 2>, 12> kSampleOffsets{{{0.18, 0.00},
                                                                {-0.23, 0.21},
                                                                {0.04, -0.40},
                                                                {0.29, 0.38},
                                                                {-0.53, -0.09},
                                                                {0.50, -0.32},
                                                                {-0.17, 0.62},
                                                                {-0.32, -0.62},
                                                                {0.70, 0.25},
                                                                {-0.72, 0.30},
                                                                {0.35, -0.75},
                                                                {0.26, 0.82}}};

/// Dark, except on a dark colour.
Colour outlineOn(Colour colour) {
    const float lightness = 0.3F * colour[0] + 0.6F * colour[1] + 0.1F * colour[2];
    return lightness < 0.3F ? kSeaHaze : kOutline;
}

class LayerPainting final : public Painting {
public:
    LayerPainting(const World& world, const Layer& layer, int month)
        : layer_(layer), turn_(world.recipe.parameters),
          terrain_(layer.look.uneroded ? std::make_shared<const Terrain>(world.relief->height_m,
                                                                         nullptr, world.radiusKm())
                                       : Terrain::of(world)) {
        if (layer.shore_sampler) {
            value_ = layer.shore_sampler(world, month);
        } else {
            value_ = [value = layer.sampler(world, month)](const FacePoint& place, bool /*land*/) {
                return value(place);
            };
        }
        if (layer.look.water) {
            rivers_.emplace(world);
        }
    }

    void wash(const Tile& tile, Canvas& canvas) const override {
        const std::vector<Ground> survey = terrain_->survey(tile, turn_);
        Values on_land(tile, value_, true);
        Values at_sea(tile, value_, false);
        tile.forEachPixel([&](int index) {
            const Ground& ground = survey[index];
            const float land = ground.land();
            const float lake = layer_.look.water ? ground.lake() : 0;
            Colour colour{};
            if (land > 0) {
                const Colour dry =
                    lit(colourAt(tile, on_land, index), ground.light * layer_.look.relief);
                colour += land * mix(dry, kLayerLake, lake);
            }
            if (land < 1) {
                colour += (1 - land) * seaColour(tile, at_sea, index, ground);
            }
            const float shore = layer_.look.water ? hairline(ground.lake_px, 0.35F) : 0;
            canvas.colour[index] =
                mix(colour, outlineOn(colour), std::max(hairline(ground.coast_px, 0.6F), shore));
            canvas.land[index] = land * (1 - lake);
            canvas.sea[index] = 1 - land;
        });
    }

    std::vector<Ink> inks(const View& view) const override {
        return rivers_ ? inksOf(rivers_->ink(view, kLayerRiver)) : inksOf();
    }

private:
    /// The layer over a tile, for one side of the coast. Each pixel is sampled when first needed.
    class Values {
    public:
        Values(const Tile& tile, const ShoreSampler& sampler, bool land)
            : tile_(tile), sampler_(sampler), land_(land), values_(tile.count()) {}

        float at(const Vec3& point) const { return sampler_(locate(point), land_); }
        float at(int index) {
            std::optional<float>& value = values_[index];
            if (!value) {
                value = sampler_(tile_[index].place, land_);
            }
            return *value;
        }

    private:
        const Tile& tile_;
        const ShoreSampler& sampler_;
        bool land_;
        std::vector<std::optional<float>> values_;
    };

    Colour seaColour(const Tile& tile, Values& values, int index, const Ground& ground) const {
        if (layer_.look.sea == Look::Sea::Plain) {
            return kPlainSea;
        }
        Colour colour = colourAt(tile, values, index);
        if (layer_.look.sea == Look::Sea::Paler) {
            colour = mix(colour, kSeaHaze, 0.52F);
        }
        // The sea floor's hills mean nothing to a layer of weather, but do to one of depth.
        return lit(colour, ground.floor_light * 0.5F * ease(0.5F, 1, layer_.look.relief));
    }

    bool jumpsBetween(float a, float b) const {
        if (std::isnan(a) || std::isnan(b)) {
            return std::isnan(a) != std::isnan(b);
        }
        return a != b && (layer_.scale == Scale::Classes || layer_.scale == Scale::Labels);
    }

    Colour colourAt(const Tile& tile, Values& values, int index) const {
        const float value = values.at(index);
        for (const int step : {-1, 1, -tile.stride(), tile.stride()}) {
            if (jumpsBetween(value, values.at(tile.beside(index, step)))) {
                return edgeColour(tile, values, index);
            }
        }
        return colourOf(layer_.colourOf(value));
    }

    /// The mean of several samples, with an outline between labelled regions.
    Colour edgeColour(const Tile& tile, Values& values, int index) const {
        const Vec3 across =
            (tile[tile.beside(index, 1)].point - tile[tile.beside(index, -1)].point) / 2;
        const Vec3 down = (tile[tile.beside(index, tile.stride())].point -
                           tile[tile.beside(index, -tile.stride())].point) /
                          2;
        const bool outlined = layer_.scale == Scale::Labels;
        const int samples = outlined ? static_cast<int>(kSampleOffsets.size()) : kInnerSamples;
        const float weight = 1.0F / static_cast<float>(samples);
        Colour colour{};
        float foreign = 0;
        for (const auto& [x, y] : std::span(kSampleOffsets).first(samples)) {
            const float value = values.at(Vec3(tile[index].point + across * x + down * y));
            colour += weight * colourOf(layer_.colourOf(value));
            foreign += value == values.at(index) ? 0 : weight;
        }
        return outlined ? mix(colour, kOutline, 1.4F * std::min(foreign, 0.5F)) : colour;
    }

    const Layer& layer_;
    Turn turn_;
    std::shared_ptr<const Terrain> terrain_;
    ShoreSampler value_;
    std::optional<RiverLines> rivers_;
};

} // namespace

std::unique_ptr<const Painting> paintLayer(const World& world, const Layer& layer, int month) {
    return std::make_unique<LayerPainting>(world, layer, month);
}

} // namespace craton
