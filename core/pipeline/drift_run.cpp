#include "core/pipeline/drift_run.h"

#include "core/climate/solve_climate.h"
#include "core/history/boundaries.h"
#include "core/plates/drift/drift_patch.h"
#include "core/plates/drift/today.h"
#include "core/sphere/filters.h"

namespace craton {
namespace {

/// Replaces each of a climate's scalar fields by its mean round the parallels, mostly over land.
class Belts {
public:
    explicit Belts(const Field<float>& height_m) : height_m_(height_m) {}

    template <typename Member>
    void operator()(const char* name, Member& member, Quantum /*quantum*/ = {}) const {
        if constexpr (std::is_same_v<Member, Field<float>>) {
            average(member);
        } else if constexpr (std::is_same_v<Member, Monthly<Field<float>>>) {
            for (Field<float>& month : member) {
                (*this)(name, month);
            }
        } else if constexpr (requires { Member::members(member, *this); }) {
            Member::members(member, *this);
        }
    }

private:
    static constexpr int kBelts = 32;

    void average(Field<float>& field) const {
        const Grid& grid = field.grid();
        std::array<double, kBelts + 2> sum{};
        std::array<double, kBelts + 2> weight{};
        const auto beltsOf = [&](Cell cell) {
            const double place = (latLonOf(grid.centre(cell)).lat_deg / 180 + 0.5) * kBelts;
            const auto below = static_cast<int>(place);
            return std::array{std::pair(below, below + 1 - place),
                              std::pair(below + 1, place - below)};
        };
        for (Cell cell = 0; cell < field.size(); ++cell) {
            const double worth = height_m_.nearest(grid.place(cell)) > 0 ? 1 : 0.15;
            for (const auto& [belt, share] : beltsOf(cell)) {
                sum[belt] += share * worth * field[cell];
                weight[belt] += share * worth;
            }
        }
        for (Cell cell = 0; cell < field.size(); ++cell) {
            field[cell] = 0;
            for (const auto& [belt, share] : beltsOf(cell)) {
                field[cell] += static_cast<float>(share > 0 ? share * sum[belt] / weight[belt] : 0);
            }
        }
    }

    const Field<float>& height_m_;
};

/// Solving the weather costs as much as a hundred steps, so the first moment's serves for all.
Climate beltedClimate(const Planet& planet, const Field<float>& height_m) {
    Climate climate = solveClimate(planet, resample(height_m, Grid(kDraftSize)));
    Climate::members(climate, Belts(height_m));
    return climate;
}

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

template <typename Result>
std::shared_ptr<const Result> shared(Result result) {
    return std::make_shared<const Result>(std::move(result));
}

} // namespace

struct DriftRun::State {
    Recipe recipe;
    Planet planet;
    drift::Simulation simulation;
    std::shared_ptr<const Climate> climate;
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
    auto climate =
        shared(beltedClimate(planet, drift::sketchOf(simulation, planet.radius_km).height_m));
    state_ = std::make_unique<State>(
        State{std::move(start), planet, std::move(simulation), std::move(climate)});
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

    World world{.recipe = state_->recipe, .climate = state_->climate};
    world.recipe.size = grid.size();
    world.history = shared(sketchedHistory(state_->recipe, plates));
    world.plates = shared(std::move(plates));
    world.relief = shared(Relief{height_m, none, Field<float>(grid, 1)});
    world.erosion = shared(Erosion{height_m, none});
    world.surface = shared(Surface{coverOf(state_->planet, *state_->climate, height_m),
                                   Water{none, Field<std::int32_t>(grid, -1)}});
    return shared(std::move(world));
}

Recipe DriftRun::adopted() const {
    Recipe recipe = state_->recipe;
    recipe.patches[kDriftPatch] =
        shared(driftPatchOf(drift::finishedPlates(state_->simulation, state_->planet.radius_km)));
    return recipe;
}

} // namespace craton
