#include "core/pipeline/pipeline.h"

#include "core/climate/solve_climate.h"
#include "core/erosion/erode.h"
#include "core/pipeline/stage_keys.h"
#include "core/pipeline/tectonics.h"
#include "core/sphere/filters.h"
#include "core/strokes/strokes.h"

namespace craton {
namespace {

std::vector<Stroke> shownStrokes(const Recipe& recipe) {
    std::vector<Stroke> strokes = recipe.strokes;
    std::erase_if(strokes, [](const Stroke& stroke) { return stroke.hidden; });
    return strokes;
}

Erosion importedGround(const Patch& patch, int size) {
    const auto heights = patch.fields.find(kGroundHeights);
    if (heights == patch.fields.end() || heights->second.empty()) {
        throw InputError(translatable("Core", "the imported ground has no heights"));
    }
    const Grid grid(size);
    const Field<float> height_m = resample(heights->second, grid);
    return {
        tabulate<float>(grid, [&](Cell cell) { return rounded(height_m[cell], kHeightQuantum); }),
        Field<float>(grid)};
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
    Tectonics tectonics;
    Slot<Climate> climate;
    /// By size.
    std::map<int, Slot<Relief>> relief;
    std::map<int, Slot<Erosion>> erosion;
    std::map<int, Slot<Surface>> surface;

    void growGround(const Recipe& recipe, const StageKeys& keys, int size, Run& run, World& world);
    void takeGround(const Patch& patch, const StageKeys& keys, int size, Run& run, World& world);
    /// Frees the results at sizes that a world of `size` does not use.
    void keepOnly(int size);
};

void Pipeline::Cache::growGround(const Recipe& recipe, const StageKeys& keys, int size, Run& run,
                                 World& world) {
    const Parameters& parameters = recipe.parameters;
    tectonics.grow(keys, run, world);
    const std::vector<Stroke> strokes = shownStrokes(recipe);
    const Brushwork work{recipe.seed, world.radiusKm(), strokes};
    const auto relief_at = [&](int level) {
        const auto bare = tectonics.reliefAt(level, keys, run, world);
        return strokes.empty()
                   ? bare
                   : run.step(Stage::Relief, relief[level], keys.painted(Stage::Relief), 0, [&] {
                         Relief painted = *bare;
                         paintRelief(work, painted);
                         return painted;
                     });
    };
    world.relief = relief_at(kDraftSize);
    if (!strokes.empty()) {
        History history = *world.history;
        paintHistory(work, history);
        world.history = std::make_shared<const History>(std::move(history));
    }
    run.announce(Stage::Relief);
    world.climate =
        run.step(Stage::Climate, climate, keys.painted(Stage::Climate), kFixedStepWeight, [&] {
            Climate solved = solveClimate(planetOf(parameters), world.relief->height_m);
            paintClimate(work, solved);
            return solved;
        });
    run.announce(Stage::Climate);

    std::shared_ptr<const Relief> coarser_relief;
    for (const int level : erosionLevels(size)) {
        const auto level_relief = level == kDraftSize ? world.relief : relief_at(level);
        std::optional<CoarserLevel> coarser;
        if (coarser_relief) {
            coarser.emplace(CoarserLevel{*coarser_relief, *world.erosion});
        }
        world.erosion = run.step(Stage::Erosion, erosion[level],
                                 keys.painted(Stage::Erosion)(static_cast<int>(hardware.device)),
                                 kErosionWeight * draftsIn(level), [&] {
                                     return erode(
                                         recipe.seed, parameters, *level_relief, *world.climate,
                                         coarser ? &*coarser : nullptr,
                                         [&](double share) { run.report(share); }, hardware);
                                 });
        coarser_relief = level_relief;
    }
    if (!strokes.empty()) {
        Erosion painted = *world.erosion;
        paintGround(work, painted);
        world.erosion = std::make_shared<const Erosion>(std::move(painted));
    }
}

void Pipeline::Cache::takeGround(const Patch& patch, const StageKeys& keys, int size, Run& run,
                                 World& world) {
    world.climate =
        run.step(Stage::Climate, climate, keys.of(Stage::Climate), kFixedStepWeight, [&] {
            return solveClimate(planetOf(world.recipe.parameters),
                                importedGround(patch, kDraftSize).height_m);
        });
    world.erosion = run.step(Stage::Erosion, erosion[size], keys.of(Stage::Erosion), 0,
                             [&] { return importedGround(patch, size); });
}

void Pipeline::Cache::keepOnly(int size) {
    const std::vector<int> levels = erosionLevels(size);
    const auto unused = [&](const auto& entry) {
        return entry.first != kDraftSize && std::ranges::find(levels, entry.first) == levels.end();
    };
    tectonics.keepOnly(levels);
    std::erase_if(relief, unused);
    std::erase_if(erosion, unused);
    std::erase_if(surface, unused);
}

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
    cache_->keepOnly(recipe.size);
    const StageKeys keys(recipe);
    const Patch* const ground = recipe.patch(kGroundPatch);

    double work = kFixedStepWeight + kSurfaceWeight * draftsIn(size);
    if (!ground) {
        work += 2 * kFixedStepWeight;
        for (const int level : erosionLevels(size)) {
            work += (kReliefWeight + kErosionWeight) * draftsIn(level);
        }
    }
    World world{.recipe = recipe};
    Run run(world, progress, work);
    if (ground) {
        cache_->takeGround(*ground, keys, size, run, world);
    } else {
        cache_->growGround(recipe, keys, size, run, world);
    }
    run.announce(Stage::Erosion);
    world.surface = run.step(
        Stage::Surface, cache_->surface[size],
        keys.painted(Stage::Surface)(static_cast<int>(cache_->hardware.device)),
        kSurfaceWeight * draftsIn(size), [&] {
            Cover cover = coverOf(planetOf(recipe.parameters), *world.climate, world.ground());
            paintCover({recipe.seed, world.radiusKm(), shownStrokes(recipe)}, world.ground(),
                       cover);
            Water water =
                waterOf(recipe.seed, recipe.parameters, world.ground(), cover.runoff_mm,
                        *world.climate, ground ? GroundSource::Imported : GroundSource::Eroded);
            return Surface{std::move(cover), std::move(water)};
        });
    return world;
}

} // namespace craton
