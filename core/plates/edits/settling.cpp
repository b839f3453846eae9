#include "core/plates/edits/settling.h"

#include "core/model/text.h"
#include "core/plates/continents.h"
#include "core/sphere/distance.h"

namespace craton {
namespace {

/// As wide as the mobile belt that wraps a craton.
constexpr double kReworkedKm = 800;
/// Floor that replaces a continent has had time to cool and sink.
constexpr float kPaintedFloorMyr = 60;

/// The part of a region that has left its plate takes a new number. The rest keeps the old one,
/// on which the lie of its sutures depends.
void keepWithinPlates(Field<Label>& region, const Field<Label>& plate, const Field<Label>& before) {
    const int count = *std::ranges::max_element(region.values()) + 1;
    std::vector<Label> home(count, kNoLabel);
    for (Cell cell = 0; cell < region.size(); ++cell) {
        if (region[cell] != kNoLabel &&
            (home[region[cell]] == kNoLabel || plate[cell] == before[cell])) {
            home[region[cell]] = plate[cell];
        }
    }
    std::map<std::pair<Label, Label>, int> numbers;
    for (Cell cell = 0; cell < region.size(); ++cell) {
        if (region[cell] == kNoLabel || plate[cell] == home[region[cell]]) {
            continue;
        }
        const int number =
            numbers.try_emplace({region[cell], plate[cell]}, count + std::ssize(numbers))
                .first->second;
        if (number > std::numeric_limits<Label>::max()) {
            throw InputError(translatable("Core", "the plate edits cut the crust too finely"));
        }
        region[cell] = static_cast<Label>(number);
    }
}

void reworkCratons(Plates& plates, const Plates& before, std::uint64_t seed) {
    const Grid& grid = plates.plate.grid();
    const auto broken = tabulate<Flag>(grid, [&](Cell cell) {
        return plates.continental[cell] != before.continental[cell] ||
               std::ranges::any_of(grid.neighbours(cell), [&](Cell next) {
                   return plates.plate[next] != plates.plate[cell] &&
                          before.plate[next] == before.plate[cell];
               });
    });
    const Field<float> distance_rad =
        nearestCell(broken, kReworkedKm / plates.radius_km).distance_rad;
    const Field<float> fresh = findCratons(seed, plates);
    forEachCell(grid, [&](Cell cell) {
        const double kept =
            smoothstep(0, 0.98 * kReworkedKm, distance_rad[cell] * plates.radius_km);
        if (kept < 1) {
            plates.craton[cell] = mix(fresh[cell], plates.craton[cell], static_cast<float>(kept));
        }
    });
}

/// A method that dates its sea floor gives no true age under its continents.
void dateNewFloor(Plates& plates, const Plates& before) {
    const Grid& grid = plates.plate.grid();
    const Nearest old_floor =
        nearestCell(tabulate<Flag>(grid, [&](Cell cell) { return before.continental[cell] == 0; }),
                    kReworkedKm / plates.radius_km);
    forEachCell(grid, [&](Cell cell) {
        if (plates.continental[cell] == 0 && before.continental[cell] != 0) {
            const Cell source = old_floor.source[cell];
            const double far =
                smoothstep(0, kReworkedKm, old_floor.distance_rad[cell] * plates.radius_km);
            plates.floor_age_myr[cell] =
                mix(source < 0 ? kPaintedFloorMyr : before.floor_age_myr[source], kPaintedFloorMyr,
                    static_cast<float>(far));
        }
    });
}

/// New land goes with the nearest block, and a block with the plate that now has the most of it.
void mendWandering(Plates& plates, const Plates& before) {
    Wandering& wandering = plates.wandering;
    const Grid& grid = plates.plate.grid();
    if (plates.continental != before.continental) {
        Field<Label> nearest = wandering.block;
        fillFromNearest(nearest);
        if (nearest[0] == kNoLabel) {
            wandering = {};
            return;
        }
        wandering.block = tabulate<Label>(grid, [&](Cell cell) {
            return plates.continental[cell] != 0 ? nearest[cell] : kNoLabel;
        });
    }
    std::vector<std::map<Label, int>> cells(wandering.blocks.size());
    std::vector<bool> changed(wandering.blocks.size());
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (const Label block = wandering.block[cell]; block != kNoLabel) {
            ++cells[block][plates.plate[cell]];
            changed[block] = changed[block] || plates.plate[cell] != before.plate[cell];
        }
    }
    for (std::size_t block = 0; block < cells.size(); ++block) {
        if (changed[block]) {
            wandering.blocks[block].plate =
                std::ranges::max_element(cells[block], {}, [](const auto& share) {
                    return share.second;
                })->first;
        }
    }
}

void dropEmptyPlates(Plates& plates) {
    const std::vector<double> area_sr =
        labelAreas(plates.plate, static_cast<int>(plates.plates.size()));
    std::vector<Label> number(area_sr.size(), kNoLabel);
    std::vector<Plate> kept;
    for (std::size_t index = 0; index < area_sr.size(); ++index) {
        if (area_sr[index] > 0) {
            number[index] = static_cast<Label>(kept.size());
            kept.push_back(plates.plates[index]);
            kept.back().area_km2 = area_sr[index] * square(plates.radius_km);
        }
    }
    plates.plates = std::move(kept);
    for (Label& plate : plates.plate.values()) {
        plate = number[plate];
    }
    for (Block& block : plates.wandering.blocks) {
        block.plate = block.plate == kNoLabel ? kNoLabel : number[block.plate];
    }
}

} // namespace

void settlePlates(Plates& plates, const Plates& before, std::uint64_t seed) {
    const bool redrawn = plates.plate != before.plate;
    const bool repainted = plates.continental != before.continental;
    if (!redrawn && !repainted) {
        return;
    }
    if (redrawn) {
        keepWithinPlates(plates.terrane, plates.plate, before.plate);
        keepWithinPlates(plates.province, plates.plate, before.plate);
    }
    reworkCratons(plates, before, seed);
    if (repainted && !plates.floor_age_myr.empty()) {
        dateNewFloor(plates, before);
    }
    if (!plates.wandering.block.empty()) {
        mendWandering(plates, before);
    }
    if (redrawn) {
        dropEmptyPlates(plates);
    }
}

} // namespace craton
