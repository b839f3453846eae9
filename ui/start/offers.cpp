#include "ui/start/offers.h"

#include "core/plates/nuclei.h"
#include "core/sphere/random.h"
#include "ui/document/recipe_edits.h"

namespace craton {
namespace {

struct Kind {
    const char* method;
    int plates;
    int least_land_percent;
    int most_land_percent;
};

/// The quickest come first, so that the gallery soon has something to show.
constexpr std::array kKinds{Kind{"grow", 8, 27, 33}, Kind{"pressure", 8, 25, 34},
                            Kind{"rift", 8, 27, 36}, Kind{"fracture", 11, 17, 25},
                            Kind{"grow", 6, 37, 46}, Kind{"drift", 8, 27, 35}};

constexpr double kNudgeRad = 0.11;
constexpr int kVeerDeg = 50;

/// Short enough to note down.
std::uint64_t seedFrom(Key key) {
    return 1 + key.index(999'999);
}

/// A new place and size redraw a continent's coast, and a new heading moves its ranges.
void nudge(Key key, Nucleus& nucleus) {
    const Vec3 at = pointAt(nucleus.at);
    const LatLon place = latLonOf(travel(at, key("way").direction(at), kNudgeRad));
    nucleus.at = {std::round(place.lat_deg * 10) / 10, std::round(place.lon_deg * 10) / 10};
    nucleus.radius_km =
        std::clamp(10 * std::round(nucleus.radius_km * key("size").uniform(0.088, 0.112)),
                   kSmallestNucleusKm, kLargestNucleusKm);
    nucleus.heading_deg = std::fmod(
        nucleus.heading_deg.value_or(0) + 360 - kVeerDeg + key("heading").index(2 * kVeerDeg), 360);
}

} // namespace

std::vector<Recipe> variedWorlds(std::uint64_t roll, int count) {
    std::vector<Recipe> worlds;
    for (int index = 0; index < count; ++index) {
        const Key key = Key(roll)("gallery")(index);
        const Kind& kind = kKinds[index % kKinds.size()];
        const int land_percent =
            kind.least_land_percent +
            key("land").index(kind.most_land_percent - kind.least_land_percent + 1);
        Recipe recipe =
            withParameter({.seed = seedFrom(key)}, kMethodKey, std::string(kind.method));
        recipe = withParameter(std::move(recipe), "plates.count", static_cast<double>(kind.plates));
        worlds.push_back(withParameter(std::move(recipe), kLandShareKey, land_percent / 100.0));
    }
    return worlds;
}

std::vector<Recipe> worldsLike(const Recipe& chosen, std::uint64_t roll, int count) {
    std::vector<Recipe> worlds;
    for (int index = 0; index < count; ++index) {
        const Key key = Key(roll)("alike")(index);
        Recipe recipe = chosen;
        const std::string& method = chosen.parameters.choice(kMethodKey);
        if (method == "drift") {
            // Its nuclei are only where it starts, so its kin are the same world at other moments.
            const ParameterSpec& age = parameterSpec("plates.drift_myr");
            const int steps = (index / 2 + 1) * (index % 2 == 0 ? 1 : -1);
            const double age_myr = chosen.parameters.number(age.key) + 10 * steps + key.index(5);
            recipe.parameters.set(age.key, std::clamp(age_myr, age.low, age.high));
        } else if (method == "rift") {
            // Its nuclei hold the whole layout, so the seed is free to break it up another way.
            recipe.nuclei = effectiveNuclei(chosen);
            recipe.seed = seedFrom(key);
        } else {
            recipe.nuclei = effectiveNuclei(chosen);
            for (Nucleus& nucleus : recipe.nuclei) {
                nudge(key(nucleus.id), nucleus);
            }
        }
        worlds.push_back(std::move(recipe));
    }
    return worlds;
}

} // namespace craton
