#pragma once

#include "core/climate/solve_climate.h"
#include "core/sphere/random.h"
#include "core/story/lore/locality.h"
#include "core/story/lore/shadow.h"
#include "core/story/lore/why.h"

// Puts explanations to the test, for the tests and the bench alike.
namespace craton {

struct BlamedDesert {
    Vec3 at;
    lore::ShadowingRange shadow;
};

/// The first deserts, among points drawn at random, whose explanation blames a range. They are at
/// least 1,000 km apart. Only those for which `tried` is false were blamed without any knowledge of
/// what flattening would do.
inline std::vector<BlamedDesert> blamedDeserts(const std::shared_ptr<const World>& world, int count,
                                               bool tried = false) {
    constexpr int kMostDraws = 20'000;
    const lore::GroundReader reader(*world);
    std::vector<BlamedDesert> deserts;
    for (int draw = 0; draw < kMostDraws && std::ssize(deserts) < count; ++draw) {
        const Vec3 point = Key(world->recipe.seed)("deserts")(draw).point();
        const lore::Underfoot ground = reader.at(point);
        const bool is_apart = std::ranges::all_of(
            deserts, [&](const auto& other) { return reader.kmBetween(other.at, point) > 1000; });
        if (is_apart && ground.isLand() && lore::isDesert(ground.biome) &&
            std::string_view(lore::causesAt(world, {}, point).front().kind) == "rain_shadow") {
            lore::ShadowingRange shadow = lore::shadowingRange(reader, point).value();
            if (shadow.was_tried == tried) {
                deserts.push_back({point, std::move(shadow)});
            }
        }
    }
    return deserts;
}

inline double rainMmAt(const World& world, const Vec3& point) {
    return sumOf(climateAt(planetOf(world.recipe.parameters), *world.climate, world.ground(), point)
                     .rain_mm);
}

/// The rain at a desert once the ground inside the range's outline is cut down to the desert's own
/// height, and the whole climate is solved again. `turn` moves that outline first.
inline double rainMmFlattened(const World& world, const BlamedDesert& desert,
                              const Rotation& turn = Rotation::Identity()) {
    const float level_m = world.ground().at(desert.at);
    const NamedFeature& range = desert.shadow.range;
    const auto flattened = [&](const Field<float>& height_m) {
        return tabulate<float>(height_m.grid(), [&](Cell cell, const Vec3& centre) {
            const Vec3 turned = turn * centre;
            const float share = turned.dot(range.anchor) > 0.7 ? range.shareAt(turned) : 0;
            return mix(height_m[cell], std::min(height_m[cell], level_m), share);
        });
    };
    const Planet planet = planetOf(world.recipe.parameters);
    const Climate climate = solveClimate(planet, flattened(world.relief->height_m));
    return sumOf(climateAt(planet, climate, flattened(world.ground()), desert.at).rain_mm);
}

/// Whether the history lists the cause's event, and the text gives that event's date.
inline bool isInHistory(const World& world, const lore::Cause& cause) {
    const Event& told = cause.event.value();
    return cause.text.contains(lore::ageText(told.myr_ago) + " ago") &&
           std::ranges::any_of(world.history->events, [&](const Event& event) {
               return event.kind == told.kind && event.myr_ago == told.myr_ago &&
                      event.at == told.at;
           });
}

} // namespace craton
