#pragma once

#include "core/pipeline/pipeline.h"
#include "core/sphere/random.h"
#include "core/story/shelf/version.h"

namespace craton {

inline WorldVersion grown(Authored authored) {
    auto world = std::make_shared<const World>(Pipeline().run(authored.recipe));
    return {std::move(authored), std::move(world)};
}

/// One continent at 30°N 0°E with three towns, and another on the far side with
/// one.
inline Authored twoContinents(int size) {
    Authored authored{.recipe = {.seed = 4, .size = size}};
    authored.recipe.nuclei = {{0, {30, 0}, Crust::Continental, 3000},
                              {1, {-20, 150}, Crust::Continental, 2500}};
    authored.places = {{"Harrow", "town", {30, -2}, 0},
                       {"Vael", "city", {31, 2}, 1},
                       {"Secret Keep", "castle", {29, 0.5}, 2},
                       {"Farhaven", "town", {-20, 150}, 3}};
    return authored;
}

/// The first continent's middle, without the keep.
inline MapPage kingdomPage() {
    return {.name = "Kingdom",
            .format = {.width_in = 4, .height_in = 4},
            .framing = {.centre = LatLon{30, 0}, .width_km = 900},
            .shown = {.hidden = {2}}};
}

} // namespace craton
