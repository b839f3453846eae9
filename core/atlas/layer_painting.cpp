#include "core/atlas/layer_painting.h"

#include "core/atlas/terrain.h"

#include <cmath>

namespace craton {
namespace {

constexpr Colour kPlainSea = colourOf(0xc9dbe6);
constexpr Colour kSeaHaze = colourOf(0xdfecf5);
constexpr Colour kLake = colourOf(0x8fc0e0);
constexpr Colour kOutline = colourOf(0x22303c);

class LayerPainting final : public Painting {
public:
    LayerPainting(const World& world, const Layer& layer, int month)
        : layer_(layer),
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
    }

    void wash(const Tile& tile, Canvas& canvas) const override {
        const std::vector<Ground> survey = terrain_->survey(tile);
        tile.forEachPixel([&](int index) {
            const Ground& ground = survey[index];
            const float land = ground.land();
            Colour colour{};
            if (land > 0) {
                colour += land * lit(colourOf(layer_.colourOf(value_(tile[index].place, true))),
                                     ground.light * layer_.look.relief);
            }
            if (land < 1) {
                colour += (1 - land) * colourOf(layer_.colourOf(value_(tile[index].place, false)));
            }
            canvas.colour[index] = mix(colour, kOutline, hairline(ground.coast_px, 0.6F));
            canvas.land[index] = land;
            canvas.sea[index] = 1 - land;
        });
    }

private:
    const Layer& layer_;
    std::shared_ptr<const Terrain> terrain_;
    ShoreSampler value_;
};

} // namespace

std::unique_ptr<const Painting> paintLayer(const World& world, const Layer& layer, int month) {
    return std::make_unique<LayerPainting>(world, layer, month);
}

} // namespace craton
