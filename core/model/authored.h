#pragma once

#include "core/model/facts.h"
#include "core/model/marks.h"
#include "core/model/names.h"
#include "core/model/pages.h"
#include "core/model/recipe.h"

namespace craton {

/// In core/story/drafts.h.
struct Draft;
struct Book;

/// A view of the globe to come back to. Its place and heading are fixed to the ground.
struct SavedView {
    std::string name;
    LatLon at;
    /// From the eye to that place. At 0 the eye stands on it.
    double range_km = 0;
    /// 0 looks straight down.
    double tilt_deg = 0;
    double heading_deg = 0;
    /// The local time.
    double hour = 15;
    /// From 1, or 0 for the whole year.
    int month = 0;
    /// It looks at the sea floor.
    bool dives = false;

    bool operator==(const SavedView&) const = default;
};

inline constexpr std::size_t kMostSavedViews = 1000;

/// All that an author has made. Only the recipe triggers generation.
struct Authored {
    Recipe recipe;
    std::vector<Place> places;
    std::vector<Fact> facts;
    std::vector<SavedView> views;
    std::vector<MapPage> pages;
    Marks marks;
    NameType name_type{};
    Paces paces{};
    /// Both are immutable, the oldest first, and compared by identity.
    std::vector<std::shared_ptr<const Draft>> drafts{};
    std::vector<std::shared_ptr<const Book>> books{};

    bool operator==(const Authored&) const = default;
};

} // namespace craton
