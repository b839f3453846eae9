#include "core/plates/drawing/drawn_plates.h"

#include "core/plates/continents.h"
#include "core/plates/drawing/collisions.h"
#include "core/plates/drawing/headings.h"
#include "core/plates/drawing/territories.h"
#include "core/plates/outlines.h"
#include "core/plates/provinces.h"

namespace craton {
namespace {

/// Of Earth's eight largest plates, six carry land.
constexpr double kCarrierShare = 0.72;
constexpr int kMostHotSpots = 16;

/// A setting that the recipe's method would ignore is left out of the stage's key, so it must not
/// be read here either.
double settingOf(const Parameters& parameters, std::string_view key) {
    const ParameterSpec& spec = parameterSpec(key);
    return parameters.applies(spec) ? parameters.number(key) : std::get<double>(spec.fallback);
}

std::vector<Carrier> carriersOf(Key key, const Lands& lands, int plate_count) {
    const int most =
        std::min(plate_count - 1, static_cast<int>(std::lround(kCarrierShare * plate_count)));
    std::vector<Carrier> carriers = continentCarriers(lands, std::max(1, most - 1));
    const int spare = most - static_cast<int>(carriers.size());
    std::ranges::move(arcCarriers(lands, carriers, spare / 2), std::back_inserter(carriers));
    chooseHeadings(key("headings"), lands, carriers);
    addCollisions(key("collisions"), lands, most - static_cast<int>(carriers.size()), carriers);
    return carriers;
}

/// Cuts regions at the plates' edges. Each keeps its part on the plate that holds most of it, and
/// the parts that are cut off become regions of their own or join a neighbour on their plate.
/// `grain` is what moves as one: regions that each lie in one plate already, or nothing for cells.
void confine(Field<Label>& regions, const Plates& plates, const Field<Label>* grain) {
    const Grid& grid = regions.grid();
    const std::size_t plate_count = plates.plates.size();
    auto count = static_cast<Label>(std::ranges::max(regions.values()) + 1);
    std::vector<int> held(count * plate_count);
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        ++held[regions[cell] * plate_count + plates.plate[cell]];
    }
    std::vector<Cell> settled;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const auto shares = std::span(held).subspan(regions[cell] * plate_count, plate_count);
        if (std::ranges::max_element(shares) - shares.begin() == plates.plate[cell]) {
            settled.push_back(cell);
        } else {
            regions[cell] = kNoLabel;
        }
    }
    std::map<Label, Label> adopted;
    const auto spread = [&] {
        for (std::size_t k = 0; k < settled.size(); ++k) {
            const Cell cell = settled[k];
            for (const Cell next : grid.neighbours(cell)) {
                if (regions[next] == kNoLabel && plates.plate[next] == plates.plate[cell]) {
                    regions[next] =
                        grain ? adopted.try_emplace((*grain)[next], regions[cell]).first->second
                              : regions[cell];
                    settled.push_back(next);
                }
            }
        }
    };
    spread();
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (regions[cell] == kNoLabel) {
            regions[cell] = count++;
            settled.assign(1, cell);
            spread();
        }
    }
}

void layProvinces(const Recipe& recipe, Plates& plates) {
    const auto count = static_cast<int>(settingOf(recipe.parameters, "plates.provinces"));
    plates.terrane = makeTerranes(recipe.seed, {}, 2 * count).label;
    confine(plates.terrane, plates, nullptr);
    const Mosaic terranes = mosaicOf(plates.terrane, std::ranges::max(plates.terrane.values()) + 1);
    plates.province =
        spreadOver(plates.terrane, groupTerranes(recipe.seed, terranes, {}, count,
                                                 settingOf(recipe.parameters, "plates.evenness")));
    confine(plates.province, plates, &plates.terrane);
}

/// An island that stands alone on the ocean floor marks a hot spot.
void noteHotSpots(Key key, const Lands& lands, std::span<const Carrier> carriers, Plates& plates) {
    for (const Landmass& mass : lands.masses) {
        const auto chained = [&](const Carrier& carrier) {
            return carrier.arc &&
                   std::ranges::find(carrier.cells, mass.cells.front()) != carrier.cells.end();
        };
        if (!mass.continental && std::ssize(plates.events) < kMostHotSpots &&
            std::ranges::none_of(carriers, chained)) {
            plates.events.push_back(
                {EventKind::HotSpot, key(mass.cells.front()).uniform(15, 45), mass.centre});
        }
    }
}

} // namespace

bool drawingOverrides(const Patch& drawing, const ParameterSpec& spec) {
    const std::string_view key = spec.key;
    if (key == "relief.mountains" || key == "relief.roughness") {
        return isHeightmap(drawing);
    }
    return spec.stage == Stage::Plates && key != "plates.count" && key != "plates.provinces" &&
           key != "plates.evenness" && key != "planet.radius_km";
}

Plates drawnPlates(const Recipe& recipe) {
    const Key key = Key(recipe.seed)("drawn plates");
    const int count = recipe.parameters.integer("plates.count");
    Plates plates{.radius_km = recipe.parameters.number("planet.radius_km")};
    const Lands lands = surveyLands(DrawnMap(*recipe.patch(kDrawingPatch)), plates.radius_km);

    const std::vector<Carrier> carriers = carriersOf(key, lands, count);
    claimTerritories(key("territories"), lands, carriers, count - static_cast<int>(carriers.size()),
                     plates);
    layProvinces(recipe, plates);
    plates.continental = lands.continental;
    plates.craton = findCratons(recipe.seed, plates);
    noteHotSpots(key("hot spots"), lands, carriers, plates);
    finishPlates(plates, {});
    return plates;
}

} // namespace craton
