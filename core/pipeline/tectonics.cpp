#include "core/pipeline/tectonics.h"

#include "core/history/run_history.h"
#include "core/plates/make_plates.h"
#include "core/relief/drawn_coast.h"
#include "core/relief/raise_relief.h"
#include "core/sphere/tasks.h"

#include <bit>

namespace craton {

void Tectonics::grow(const StageKeys& keys, Run& run, World& world) {
    const Recipe& recipe = world.recipe;
    world.plates = run.step(Stage::Plates, plates_, keys.of(Stage::Plates), kFixedStepWeight, [&] {
        // The noise keeps the other threads busy through the plates' floods.
        Plates plates;
        together([&] { plates = plate_maker_.make(recipe); }, [&] { keepNoise(recipe); });
        return plates;
    });
    run.announce(Stage::Plates);
    world.history =
        run.step(Stage::History, history_, keys.of(Stage::History), kFixedStepWeight,
                 [&] { return runHistory(recipe.seed, recipe.parameters, *world.plates); });
    run.announce(Stage::History);
}

void Tectonics::keepNoise(const Recipe& recipe) {
    const double radius_km = recipe.parameters.number("planet.radius_km");
    const Key key = Key(recipe.seed)(std::bit_cast<std::int64_t>(radius_km));
    if (!noise_.result || noise_.key != key.bits()) {
        noise_ = {key.bits(), std::make_shared<const BroadNoise>(
                                  broadNoiseOf(recipe.seed, radius_km, Grid(kDraftSize)))};
    }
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
                            settingOf(*noise_.result, recipe.parameters, plates, history)))};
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
