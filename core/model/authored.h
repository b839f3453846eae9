#pragma once

#include "core/model/recipe.h"

namespace craton {

struct Place {
    std::string name;
    std::string kind = "town";
    LatLon at;

    bool operator==(const Place&) const = default;
};

/// Something that the plot needs, kept as the JSON object in which it was written.
struct Fact {
    std::string json;

    bool operator==(const Fact&) const = default;
};

/// All that an author has made. Only the recipe triggers generation.
struct Authored {
    Recipe recipe;
    std::vector<Place> places;
    std::vector<Fact> facts;

    bool operator==(const Authored&) const = default;
};

} // namespace craton
