#include "core/pipeline/drift_run.h"

#include "core/history/boundaries.h"
#include "core/pipeline/climate_belts.h"
#include "core/plates/drift/drift_patch.h"
#include "core/plates/drift/today.h"

namespace craton {
namespace {

/// Only what the layers and the overlays draw.
History sketchedHistory(const Recipe& recipe, const Plates& plates) {
    const double duration_myr = recipe.parameters.number("history.myr");
    return {.duration_myr = duration_myr,
            .boundaries = classifyBoundaries(Key(recipe.seed), plates, duration_myr),
            .events = plates.events,
            .wandering = plates.wandering,
            .plate = plates.plate,
            .continental = plates.continental,
            .floor_age_myr = plates.floor_age_myr,
            .thickening_km = plates.thickening_km,
            .active_thickening_km = Field<float>(plates.plate.grid())};
}

} // namespace

struct DriftRun::State {
    Recipe recipe;
    Planet planet;
    drift::Simulation simulation;
    /// Solving the weather costs as much as a hundred steps, so the first moment's serves for all.
    ClimateBelts belts;
};

DriftRun::DriftRun(const Recipe& recipe) {
    validate(recipe);
    Recipe start = recipe;
    start.parameters.set("plates.method", "drift");
    // Imported ground would hide the plates.
    start.patches.erase(kGroundPatch);
    start.patches.erase(kDriftPatch);
    const Planet planet = planetOf(start.parameters);
    drift::Simulation simulation(start);
    ClimateBelts belts(planet, drift::sketchOf(simulation, planet.radius_km).height_m);
    state_ = std::make_unique<State>(
        State{std::move(start), planet, std::move(simulation), std::move(belts)});
}

DriftRun::~DriftRun() = default;
DriftRun::DriftRun(DriftRun&& other) noexcept = default;
DriftRun& DriftRun::operator=(DriftRun&& other) noexcept = default;

void DriftRun::step() {
    state_->simulation.step();
}

double DriftRun::myr() const {
    return state_->simulation.myr();
}

std::shared_ptr<const World> DriftRun::preview() const {
    auto [plates, height_m] = drift::sketchOf(state_->simulation, state_->planet.radius_km);
    const Grid grid = height_m.grid();
    const Field<float> none(grid);

    World world{.recipe = state_->recipe, .climate = state_->belts.climate()};
    world.recipe.size = grid.size();
    world.history = shared(sketchedHistory(state_->recipe, plates));
    world.plates = shared(std::move(plates));
    world.relief = shared(Relief{height_m, none, Field<float>(grid, 1)});
    world.erosion = shared(Erosion{height_m, none});
    world.surface = shared(
        Surface{state_->belts.coverOn(height_m), Water{none, Field<std::int32_t>(grid, -1)}});
    return shared(std::move(world));
}

Recipe DriftRun::adopted() const {
    Recipe recipe = state_->recipe;
    recipe.patches[kDriftPatch] =
        shared(driftPatchOf(drift::finishedPlates(state_->simulation, state_->planet.radius_km)));
    return recipe;
}

} // namespace craton
