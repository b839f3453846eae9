#pragma once

#include "core/model/authored.h"
#include "core/sphere/polyline.h"

#include <QString>

namespace craton {

struct World;

/// Whether a fact holds in one world.
struct Verdict {
    /// `Fact::id`.
    int fact = 0;
    /// Such as "Harrow to Vael takes 18 to 22 days on horseback."
    QString sentence{};
    bool holds = false;
    /// The author says so, on the fact or on one of its places, and it raises no warning.
    bool is_excused = false;
    /// What is so instead, or besides, such as "It takes 26 days: 4 too many."
    QString finding{};
    /// By how much it misses, in `unit`. It is 0 when it holds, and missing where no number says.
    std::optional<double> miss{};
    /// `days`, `km` or `m`. Not translated.
    std::string_view unit = "km";
    /// The route, the line of sight or the way to what is missing, for a map to show.
    Polyline line{};
    /// Where the pass or the obstacle is.
    std::optional<Vec3> crux{};

    bool isBroken() const { return !holds && !is_excused; }
    bool operator==(const Verdict&) const = default;
};

/// A place that the ground no longer bears out.
struct PlaceFlag {
    enum class Kind : std::uint8_t {
        Drowned, ///< A site lies under the sea or a lake.
        Gone     ///< A name's river, range or other feature is not to be found.
    };

    /// `Place::id`.
    int place = 0;
    Kind kind = Kind::Drowned;
    /// Such as "Harrow is under the sea, 12 km from the shore."
    QString sentence{};

    bool operator==(const PlaceFlag&) const = default;
};

/// One verdict for each fact, in their order. Any thread may call, and a `Job` can cancel it.
std::vector<Verdict> checkFacts(const std::shared_ptr<const World>& world,
                                const Authored& authored);

/// In the order of the places. None is raised on a place whose author says so.
std::vector<PlaceFlag> flagPlaces(const std::shared_ptr<const World>& world,
                                  std::span<const Place> places);

} // namespace craton
