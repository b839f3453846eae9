#include "core/pipeline/pipeline.h"

#include "core/climate/solve_climate.h"
#include "core/erosion/erode.h"
#include "core/history/run_history.h"
#include "core/pipeline/stage_keys.h"
#include "core/plates/make_plates.h"
#include "core/relief/raise_relief.h"
#include "core/sphere/filters.h"

#include <chrono>

namespace craton {
namespace {

/// The last result of one step.
template <typename Result>
struct Slot {
    std::uint64_t key = 0;
    std::shared_ptr<const Result> result;
    double seconds = 0;
};

/// One call of the pipeline: fills slots, adds up the time and reports progress.
class Run {
public:
    /// `work` is the sum of the weights of the steps to come.
    Run(World& world, Progress* progress, double work)
        : world_(world), progress_(progress), work_(work) {}

    template <typename Result, typename Compute>
    std::shared_ptr<const Result> step(Stage stage, Slot<Result>& slot, Key key, double weight,
                                       const Compute& compute) {
        if (!slot.result || slot.key != key.bits()) {
            checkCancelled();
            slot.result.reset();
            if (progress_) {
                progress_->stage = stage;
            }
            weight_ = weight;
            const auto start = std::chrono::steady_clock::now();
            slot.result = std::make_shared<const Result>(compute());
            slot.key = key.bits();
            slot.seconds =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        }
        world_.seconds[indexOf(stage)] += slot.seconds;
        done_ += weight;
        report(0);
        return slot.result;
    }

    /// `share` is of the current step.
    void report(double share) const {
        if (progress_) {
            progress_->share = std::min(1.0, (done_ + share * weight_) / work_);
        }
    }

private:
    World& world_;
    Progress* progress_;
    double work_;
    double done_ = 0;
    double weight_ = 0;
};

// The steps' rough shares of the time, for the progress bar. Those that depend on the grid are
// given for the draft's.
constexpr double kFixedStepWeight = 1;
constexpr double kReliefWeight = 0.5;
constexpr double kErosionWeight = 2.5;
constexpr double kSurfaceWeight = 0.3;

double draftsIn(int size) {
    return square(static_cast<double>(size) / kDraftSize);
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
    Slot<Plates> plates;
    Slot<History> history;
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
    world.plates = run.step(Stage::Plates, plates, keys.of(Stage::Plates), kFixedStepWeight,
                            [&] { return makePlates(recipe); });
    world.history = run.step(Stage::History, history, keys.of(Stage::History), kFixedStepWeight,
                             [&] { return runHistory(recipe.seed, parameters, *world.plates); });
    const auto relief_at = [&](int level) {
        return run.step(Stage::Relief, relief[level], keys.of(Stage::Relief),
                        kReliefWeight * draftsIn(level), [&] {
                            return raiseRelief(recipe.seed, parameters, *world.plates,
                                               *world.history, Grid(level));
                        });
    };
    world.relief = relief_at(kDraftSize);
    world.climate =
        run.step(Stage::Climate, climate, keys.of(Stage::Climate), kFixedStepWeight,
                 [&] { return solveClimate(planetOf(parameters), world.relief->height_m); });

    std::shared_ptr<const Relief> coarser_relief;
    for (const int level : erosionLevels(size)) {
        const auto level_relief = level == kDraftSize ? world.relief : relief_at(level);
        std::optional<CoarserLevel> coarser;
        if (coarser_relief) {
            coarser.emplace(CoarserLevel{*coarser_relief, *world.erosion});
        }
        world.erosion = run.step(Stage::Erosion, erosion[level], keys.of(Stage::Erosion),
                                 kErosionWeight * draftsIn(level), [&] {
                                     return erode(recipe.seed, parameters, *level_relief,
                                                  *world.climate, coarser ? &*coarser : nullptr,
                                                  [&](double share) { run.report(share); });
                                 });
        coarser_relief = level_relief;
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
    std::erase_if(relief, unused);
    std::erase_if(erosion, unused);
    std::erase_if(surface, unused);
}

Pipeline::Pipeline() : cache_(std::make_unique<Cache>()) {}

Pipeline::~Pipeline() = default;

World Pipeline::run(const Recipe& recipe, Progress* progress) {
    return runAt(recipe, recipe.size, progress);
}

World Pipeline::draft(const Recipe& recipe, Progress* progress) {
    return runAt(recipe, std::min(recipe.size, kDraftSize), progress);
}

World Pipeline::runAt(const Recipe& recipe, int size, Progress* progress) {
    validate(recipe);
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
    world.surface = run.step(
        Stage::Surface, cache_->surface[size], keys.of(Stage::Surface),
        kSurfaceWeight * draftsIn(size), [&] {
            Cover cover = coverOf(planetOf(recipe.parameters), *world.climate, world.ground());
            Water water =
                waterOf(recipe.seed, recipe.parameters, world.ground(), cover.runoff_mm,
                        *world.climate, ground ? GroundSource::Imported : GroundSource::Eroded);
            return Surface{std::move(cover), std::move(water)};
        });
    return world;
}

} // namespace craton
