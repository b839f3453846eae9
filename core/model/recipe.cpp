#include "core/model/recipe.h"

#include <cmath>
#include <set>

namespace craton {
namespace {

void checkRange(int nucleus, const char* key, double value, double low, double high) {
    if (std::isnan(value) || value < low || value > high) {
        throw InputError(translatable("Core", "nucleus %1: %2 must be from %3 to %4, not %5"),
                         {toText(nucleus), key, toText(low), toText(high), toText(value)});
    }
}

} // namespace

const Patch* Recipe::patch(std::string_view name) const {
    const auto found = patches.find(name);
    return found == patches.end() ? nullptr : found->second.get();
}

int Recipe::freeNucleusId() const {
    int id = 0;
    for (const Nucleus& nucleus : nuclei) {
        id = std::max(id, nucleus.id + 1);
    }
    return id;
}

void validate(const Recipe& recipe) {
    if (recipe.seed > kLargestSeed) {
        throw InputError(translatable("Core", "seed must be from 0 to %1, not %2"),
                         {std::to_string(kLargestSeed), std::to_string(recipe.seed)});
    }
    if (recipe.size < kSmallestSize || recipe.size > kLargestSize || recipe.size % 4 != 0) {
        throw InputError(translatable("Core", "size must be a multiple of 4 from %1 to %2, not %3"),
                         {toText(kSmallestSize), toText(kLargestSize), toText(recipe.size)});
    }
    if (recipe.nuclei.size() > kMostNuclei) {
        throw InputError(translatable("Core", "a world can have at most %1 nuclei, not %2"),
                         {toText(kMostNuclei), std::to_string(recipe.nuclei.size())});
    }
    std::set<int> ids;
    for (const Nucleus& nucleus : recipe.nuclei) {
        const int number = static_cast<int>(ids.size()) + 1;
        checkRange(number, "id", nucleus.id, 0, 1e9);
        checkRange(number, "lat", nucleus.at.lat_deg, -90, 90);
        checkRange(number, "lon", nucleus.at.lon_deg, -360, 360);
        checkRange(number, "radius_km", nucleus.radius_km, kSmallestNucleusKm, kLargestNucleusKm);
        checkRange(number, "heading_deg", nucleus.heading_deg.value_or(0), -360, 360);
        checkRange(number, "speed_mm_per_yr", nucleus.speed_mm_per_yr.value_or(0), 0,
                   kFastestPlateMmPerYr);
        if (!ids.insert(nucleus.id).second) {
            throw InputError(translatable("Core", "two nuclei have the id %1"),
                             {toText(nucleus.id)});
        }
    }
}

} // namespace craton
