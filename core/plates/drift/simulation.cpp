#include "core/plates/drift/simulation.h"

#include "core/plates/drift/budget.h"
#include "core/plates/drift/recycling.h"
#include "core/plates/drift/segmentation.h"
#include "core/plates/drift/start.h"

namespace craton::drift {
namespace {

/// `plates.count` is of large plates. Earth has about half as many again that are worth a name.
int wantedPlates(const Recipe& recipe) {
    return std::clamp(recipe.parameters.integer("plates.count") * 3 / 2, kFewestPlates + 1,
                      kMostPlates - 2);
}

} // namespace

Simulation::Simulation(const Recipe& recipe)
    : crust_(startingCrust(recipe)), wanted_plates_(wantedPlates(recipe)) {
    // Each parcel starts at the centre of its own cell.
    const Grid& grid = Mesh::get().grid;
    map_.parcel = tabulate<std::int32_t>(grid, [](Cell cell) { return cell; });
    map_.plate = tabulate<Label>(grid, [&](Cell cell) { return crust_.parcels[cell].plate; });
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        map_.footprints.push_back({cell, cell, cell, cell});
    }
    weighFloors(map_, crust_);
}

void Simulation::step() {
    if (steps_ > 0 && steps_ % kStepsInEpoch == 0) {
        beginEpoch();
    }
    ++steps_;
    moveCrust(kStepMyr, crust_);
    drawCrust(crust_, map_);
    spreadRidges(crust_, map_);
    consumeOverlaps(map_, mantle_, crust_);
    slumpPiles(map_, crust_);
}

void Simulation::beginEpoch() {
    survey(crust_);
    std::erase_if(crust_.marks, [&](const Mark& mark) {
        return crust_.myr - mark.myr > kMemoryMyr || crust_.terranes[mark.terrane].area_sr == 0;
    });
    mantle_.convect(crust_, map_);

    const Field<Label> before = map_.plate;
    tidyOutlines(crust_, map_);
    weldContinents(crust_, map_);
    mergeLikePlates(crust_, map_);
    splitStrainedPlate(mantle_, wanted_plates_, crust_, map_);
    settleParcels(before, map_, crust_);

    reworkContinents(map_, crust_);
    survey(crust_);
    drivePlates(mantle_, map_, crust_);
    weighFloors(map_, crust_);
}

} // namespace craton::drift
