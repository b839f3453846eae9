#pragma once

#include "core/atlas/pages/framing.h"
#include "core/story/shelf/place_index.h"
#include "core/story/shelf/version.h"

namespace craton {

/// What a gazetteer says of one place.
struct GazetteerEntry {
    Place place;
    PlaceIndex::Entry heading;
    /// In the latitudes and longitudes of the turned map.
    LatLon on_map;
    /// One line on what lies round it.
    QString setting;
};

/// In the order of `PlaceIndex`. No entry speaks of a place that is not among `places`. Any thread
/// may call, and a `Job` can cancel it.
std::vector<GazetteerEntry> gazetteerOf(const std::shared_ptr<const World>& world,
                                        std::span<const Place> places,
                                        const ProgressReport& report = {});

/// Where a place lies, in short steps: a site's one point, a feature's spine, or a drawn line,
/// which for a realm is closed.
Polyline courseOf(const std::shared_ptr<const World>& world, const Place& place);

/// Those that lie on the page's ground, and that it does not hide.
std::vector<Place> placesOnPage(const WorldVersion& version, const Shown& shown,
                                const PageMap& map);

} // namespace craton
