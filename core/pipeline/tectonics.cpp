#include "core/pipeline/tectonics.h"

#include "core/history/run_history.h"
#include "core/plates/make_plates.h"
#include "core/relief/raise_relief.h"

namespace craton {

void Tectonics::grow(const StageKeys& keys, Run& run, World& world) {
    const Recipe& recipe = world.recipe;
    world.plates = run.step(Stage::Plates, plates_, keys.of(Stage::Plates), kFixedStepWeight,
                            [&] { return makePlates(recipe); });
    run.announce(Stage::Plates);
    world.history =
        run.step(Stage::History, history_, keys.of(Stage::History), kFixedStepWeight,
                 [&] { return runHistory(recipe.seed, recipe.parameters, *world.plates); });
    run.announce(Stage::History);
}

std::shared_ptr<const Relief> Tectonics::reliefAt(int size, const StageKeys& keys, Run& run,
                                                  const World& world) {
    return run.step(Stage::Relief, relief_[size], keys.of(Stage::Relief),
                    kReliefWeight * draftsIn(size), [&] {
                        return raiseRelief(world.recipe.seed, world.recipe.parameters,
                                           *plates_.result, *history_.result, Grid(size));
                    });
}

void Tectonics::keepOnly(std::span<const int> sizes) {
    std::erase_if(relief_, [&](const auto& entry) {
        return entry.first != kDraftSize && std::ranges::find(sizes, entry.first) == sizes.end();
    });
}

} // namespace craton
