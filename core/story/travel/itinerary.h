#pragma once

#include "core/story/travel/route.h"

#include <QStringList>

namespace craton {

/// One day of a journey. On a long one, a run of days that are all alike.
struct DayOfTravel {
    /// From 1.
    int first = 1;
    int last = 1;
    double km = 0;
    Vec3 ends_at = Vec3::UnitZ();
    QString text{};

    /// "Day 3", or "Days 4 to 9".
    QString title() const;
};

/// A route in words. All of it is plain text.
struct Itinerary {
    /// What each stop is called: its name, or else where it is.
    QStringList stops;
    /// "Harrow to Vael on horseback, leaving in June".
    QString heading;
    /// Its days, length, climb and highest point, or else why it cannot be made.
    QString summary;
    /// A sentence for each stop that was moved to land or water.
    QStringList notes;
    std::vector<DayOfTravel> days;

    /// All of it, a line for each part.
    QString text() const;
};

/// A stop of a journey, whose name is empty if it is no place of the author's.
struct NamedStop {
    Vec3 at = Vec3::UnitZ();
    QString name{};

    bool operator==(const NamedStop&) const = default;
};

/// `stops` are those that the route was asked for. It names the author's towns, passes, rivers,
/// roads, ranges, forests, deserts, seas and realms. A `Job` can cancel it.
Itinerary itineraryOf(const std::shared_ptr<const World>& world, std::span<const Place> places,
                      std::span<const NamedStop> stops, const Route& route);

/// Such as "on horseback".
QString meansText(Travel by);
/// Such as "19.4 days".
QString journeyDaysText(double days);

} // namespace craton
