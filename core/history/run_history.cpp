#include "core/history/run_history.h"

#include "core/history/boundaries.h"
#include "core/history/drawn_islands.h"
#include "core/history/floor_age.h"
#include "core/history/hot_spots.h"
#include "core/history/orogeny.h"
#include "core/history/rewind.h"
#include "core/history/shapes.h"
#include "core/plates/continents.h"
#include "core/sphere/tasks.h"

namespace craton {
namespace {

void shapeBoundaries(Key key, const Plates& plates, History& history) {
    std::vector<Boundary> plain = classifyBoundaries(key("dates"), plates, history.duration_myr);
    std::vector<SteppedRidge> shaped(plain.size());
    parallelFor(static_cast<int>(plain.size()), [&](int index) {
        Boundary& boundary = plain[index];
        if (boundary.kind == BoundaryClass::Ridge) {
            shaped[index] = stepRidge(key("ridges"), plates, boundary);
            return;
        }
        if (boundary.converges()) {
            bendIntoArcs(key("arcs"), plates, boundary);
        }
        shaped[index].pieces.push_back(std::move(boundary));
    });
    for (auto& [pieces, fracture_zones] : shaped) {
        std::ranges::move(pieces, std::back_inserter(history.boundaries));
        std::ranges::move(fracture_zones, std::back_inserter(history.fracture_zones));
    }
}

/// A method's own ages hold away from the ridges. Close by, they follow the ridges' new steps.
void dateSeaFloor(const Plates& plates, History& history) {
    history.floor_age_myr = floorAge(plates, history);
    if (!plates.floor_age_myr.empty()) {
        forEachCell(plates.plate.grid(), [&](Cell cell) {
            float& age_myr = history.floor_age_myr[cell];
            age_myr = mix(age_myr, plates.floor_age_myr[cell],
                          static_cast<float>(smoothstep(4, 25, age_myr)));
        });
    }
}

/// A fracture zone ends where the floor stops getting older: beyond lies another ridge's floor.
void trimFractureZones(History& history) {
    for (Polyline& zone : history.fracture_zones) {
        for (std::size_t k = 6; k < zone.size(); ++k) {
            if (history.floor_age_myr.at(zone[k]) <= history.floor_age_myr.at(zone[k - 2])) {
                zone.resize(k - 1);
            }
        }
    }
}

void dateEvents(History& history) {
    auto& events = history.events;
    for (const Boundary& boundary : history.boundaries) {
        const Vec3& middle = boundary.points[boundary.points.size() / 2];
        if (boundary.converges()) {
            events.push_back({boundary.subducts() ? EventKind::Subduction : EventKind::Collision,
                              boundary.began_myr_ago, middle});
        } else if (boundary.kind == BoundaryClass::Rift) {
            events.push_back({EventKind::Rifting, boundary.began_myr_ago, middle});
        }
    }
    for (const Suture& suture : history.sutures) {
        if (suture.age_myr < history.duration_myr) {
            events.push_back(
                {EventKind::Collision, suture.age_myr, suture.points[suture.points.size() / 2]});
        }
    }
    const auto& volcanoes = history.volcanoes;
    for (std::size_t k = 0; k < volcanoes.size(); ++k) {
        const bool oldest =
            k + 1 == volcanoes.size() || volcanoes[k + 1].hot_spot != volcanoes[k].hot_spot;
        if (oldest && volcanoes[k].age_myr > 0) {
            events.push_back({EventKind::HotSpot, volcanoes[k].age_myr, volcanoes[k].at});
        }
    }
    std::ranges::stable_sort(events, std::greater<>(), &Event::myr_ago);
}

} // namespace

History runHistory(std::uint64_t seed, const Parameters& parameters, const Plates& plates) {
    const Key key = Key(seed)("history");
    History history{.duration_myr = parameters.number("history.myr"),
                    .events = plates.events,
                    .wandering = plates.wandering};
    shapeBoundaries(key, plates, history);
    fitCrustToBoundaries(plates, history);
    fillSmallHoles(plates.sea_anchors, history.continental);
    // These three fill different members, and read only what is there by now.
    const auto wander = [&] {
        if (history.wandering.block.empty()) {
            rewindContinents(plates, history);
        } else if (parameters.choice("plates.method") == "rift") {
            stretchWandering(history);
        }
    };
    const auto age_floor = [&] {
        dateSeaFloor(plates, history);
        trimFractureZones(history);
        history.volcanoes = hotSpotTracks(key("hot spots"), parameters.integer("history.hot_spots"),
                                          plates, history);
    };
    const auto build_belts = [&] {
        history.sutures = findSutures(key("sutures"), plates, history);
        thickenCrust(key("belts"), plates, history);
    };
    together(wander, age_floor, build_belts);
    dateEvents(history);
    trailDrawnIslands(seed, plates, history);
    return history;
}

} // namespace craton
