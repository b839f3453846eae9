#pragma once

#include "core/model/names.h"
#include "core/model/planet.h"
#include "core/story/lore/sight.h"
#include "core/surface/cover.h"

#include <QString>

namespace craton::lore {

/// One side of what a place is like.
struct Remark {
    /// For programs: "weather", "daylight", "vegetation", "crops", "stone", "hazards" or "peaks".
    const char* topic = "";
    /// Both are plain text.
    QString title;
    QString text;
};

struct PeakInView {
    /// The `Place::id` of a named peak.
    int id = 0;
    QString name;
    Vec3 summit = Vec3::UnitZ();
    SightLine line;
};

struct Likeness {
    LocalClimate year;
    /// In the middle of each month.
    Monthly<double> daylight_hours{};
    /// A topic on which there is nothing to say is left out.
    std::vector<Remark> remarks{};
    /// The named peaks that are near enough to matter, seen or hidden, the nearest first.
    std::vector<PeakInView> peaks{};
};

/// What a place is like in a month, which counts from 0, or with none through the year.
Likeness likenessOf(const std::shared_ptr<const World>& world, std::span<const Place> places,
                    const Vec3& point, std::optional<int> month);

/// From the first gleam of the sun to the last, in hours of 60 minutes. `season` is the share of
/// the year that has gone since the first of January.
double daylightHours(const Planet& planet, double latitude_deg, double season);

} // namespace craton::lore
