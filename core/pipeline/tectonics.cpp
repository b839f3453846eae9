#include "core/pipeline/tectonics.h"

#include "core/history/run_history.h"
#include "core/plates/make_plates.h"
#include "core/relief/drawn_coast.h"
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
    const Recipe& recipe = world.recipe;
    const Plates& plates = *plates_.result;
    const History& history = *history_.result;
    const Key key = keys.of(Stage::Relief);
    return run.step(Stage::Relief, relief_[size], key, kReliefWeight * draftsIn(size), [&] {
        if (!setting_.result || setting_.key != key.bits()) {
            setting_ = {key.bits(),
                        std::make_shared<const Setting>(fittedToDrawing(
                            recipe, plates,
                            reliefSetting(recipe.seed, recipe.parameters, plates, history)))};
        }
        return raiseRelief(recipe.seed, recipe.parameters, plates, history, *setting_.result,
                           Grid(size));
    });
}

void Tectonics::keepOnly(std::span<const int> sizes) {
    std::erase_if(relief_, [&](const auto& entry) {
        return entry.first != kDraftSize && std::ranges::find(sizes, entry.first) == sizes.end();
    });
}

} // namespace craton
