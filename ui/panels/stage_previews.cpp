#include "ui/panels/stage_previews.h"

#include "core/atlas/map_artist.h"
#include "core/atlas/turned.h"
#include "core/climate/water_budget.h"

namespace craton {
namespace {

/// Drawn larger than it is shown, which thins its lines.
constexpr QSize kPicturePx(256, 128);

/// Before there is any relief, the coast is the edge of the continental crust.
Field<float> groundSoFar(const World& world) {
    if (world.relief) {
        return world.relief->height_m;
    }
    if (!world.plates) {
        return Field<float>(Grid(kDraftSize));
    }
    const Field<Flag>& crust =
        world.history ? world.history->continental : world.plates->continental;
    return tabulate<float>(crust.grid(), [&](Cell cell) { return crust[cell] != 0 ? 50 : -50; });
}

Field<float> meanTemperatureC(const Climate& climate, const Field<float>& ground_m) {
    const Grid& coarse = climate.temperature_c.front().grid();
    const auto sea_level_c = tabulate<float>(coarse, [&](Cell cell) {
        float sum_c = 0;
        for (const Field<float>& month_c : climate.temperature_c) {
            sum_c += month_c[cell];
        }
        return sum_c / kMonths + kLapseCPerM * climate.height_m[cell];
    });
    return tabulate<float>(ground_m.grid(), [&](Cell cell) {
        return sea_level_c.at(ground_m.grid().place(cell)) -
               kLapseCPerM * std::max(0.0F, ground_m[cell]);
    });
}

/// A map needs ground and water to set a layer on, so the best that is known stands in for them.
std::shared_ptr<const World> withStandIns(World world) {
    if (!world.erosion) {
        auto erosion = std::make_shared<Erosion>();
        erosion->height_m = groundSoFar(world);
        world.erosion = std::move(erosion);
    }
    auto surface = std::make_shared<Surface>();
    if (world.climate) {
        surface->cover.temperature_c = meanTemperatureC(*world.climate, world.ground());
    }
    world.surface = std::move(surface);
    return std::make_shared<const World>(std::move(world));
}

} // namespace

QImage drawPreview(const std::shared_ptr<const World>& world, std::optional<Stage> stage) {
    const Layer* layer = stage ? &previewLayer(*stage) : nullptr;
    if (layer && !layer->existsIn(*world)) {
        return {};
    }
    return MapArtist(world->surface ? world : withStandIns(*world), {.layer = layer})
        .draw(*turned(equirectangular({}, kPicturePx), Turn(world->recipe.parameters)));
}

} // namespace craton
