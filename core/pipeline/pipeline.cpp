#include "core/pipeline/pipeline.h"

#include "core/pipeline/ground.h"

namespace craton {
namespace {

Surface surfaceOf(const World& world) {
    const Recipe& recipe = world.recipe;
    Cover cover = coverOf(planetOf(recipe.parameters), *world.climate, world.ground());
    paintCover({recipe.seed, world.radiusKm(), shownStrokes(recipe, Stage::Surface)},
               world.ground(), cover);
    std::vector<KeptWater> kept;
    for (const KeptArea& area : keptAreasOf(recipe)) {
        if (area.grid() == world.ground().grid()) {
            kept.push_back(area.water());
        }
    }
    const GroundSource source = world.plates ? GroundSource::Eroded : GroundSource::Imported;
    Water water =
        waterOf(recipe.parameters, world.ground(), cover.runoff_mm, *world.climate, source, kept);
    return {std::move(cover), std::move(water)};
}

} // namespace

std::vector<int> erosionLevels(int size) {
    std::vector<int> levels;
    for (int level = kDraftSize; level * 1.1 < size || (level == kDraftSize && level < size);
         level *= 2) {
        levels.push_back(level);
    }
    levels.push_back(size);
    return levels;
}

struct Pipeline::Cache {
    Hardware hardware;
    GroundStages ground;
    Slot<Surface> draft_surface;
    Slot<Surface> final_surface;
};

Pipeline::Pipeline() : cache_(std::make_unique<Cache>()) {}

Pipeline::~Pipeline() = default;

void Pipeline::use(Hardware hardware) {
    cache_->hardware = std::move(hardware);
}

World Pipeline::run(const Recipe& recipe, Progress* progress) {
    return runAt(recipe, recipe.size, progress);
}

World Pipeline::draft(const Recipe& recipe, Progress* progress) {
    return runAt(recipe, std::min(recipe.size, kDraftSize), progress);
}

World Pipeline::runAt(const Recipe& recipe, int size, Progress* progress) {
    validate(recipe);
    validateStrokes(recipe);
    cache_->ground.keepOnly(recipe.size);
    const StageKeys keys(recipe);
    const double surface_weight = kSurfaceWeight * draftsIn(size);

    World world{.recipe = recipe};
    Run run(world, progress, groundWork(recipe, keys, size) + surface_weight);
    cache_->ground.run(size, keys, cache_->hardware, run, world);
    run.announce(Stage::Erosion);
    const Key key = keys.painted(Stage::Surface)(size)(static_cast<int>(cache_->hardware.device));
    world.surface =
        run.step(Stage::Surface, size <= kDraftSize ? cache_->draft_surface : cache_->final_surface,
                 key, surface_weight, [&] { return surfaceOf(world); });
    return world;
}

} // namespace craton
