#pragma once

#include "core/model/facts.h"
#include "core/sphere/polyline.h"

#include <QString>

#include <memory>
#include <optional>

namespace craton {

struct World;

/// What is underfoot on one stretch of a route.
enum class Going : std::uint8_t {
    Country,
    Road,
    Ford,
    Ferry,
    Downstream,
    Upstream,
    Portage, ///< The boat is hauled round rapids.
    Lake,
    Sea,
    Wait ///< For the thaw.
};

/// A point on a route, with the stretch that leads to it.
struct Waypoint {
    Vec3 at = Vec3::UnitZ();
    /// Since setting out.
    double day = 0;
    double km = 0;
    /// Of the ground, or of the water on it.
    float height_m = 0;
    Going going = Going::Country;
    bool in_snow = false;
    /// At sea, the month's mean wind along the course, and its whole strength.
    float tailwind_m_s = 0;
    float wind_m_s = 0;
    /// The index into `World::rivers` of the river crossed or followed, or -1.
    int river = -1;
};

/// Why a journey cannot be made.
enum class Obstacle : std::uint8_t {
    None,
    Sea,        ///< The ends are on different lands.
    Snow,       ///< Every way is closed by snow in that month.
    Ice,        ///< The sea or the river is frozen.
    Ground,     ///< A glacier, which only walkers cross.
    Landlocked, ///< An end is far from the sea, or the two seas do not join.
    NoRiver,    ///< An end is far from navigable water, or the two waters do not join.
    NoLand      ///< An end is far out at sea, or there is no other land to sail to.
};

/// The quickest way, or the reason that there is none.
struct Route {
    Travel by = Travel::Foot;
    /// In which it sets out, from 1.
    int month = 1;

    Obstacle obstacle = Obstacle::None;
    /// A whole sentence, if there is an obstacle.
    QString why{};
    /// Where the way is barred, if it is at one place.
    std::optional<Vec3> barred_at{};
    /// The next month in which snow or ice lets it through, or 0.
    int opens_in = 0;

    /// Empty if there is an obstacle.
    std::vector<Waypoint> path{};
    /// Where in `path` each stop is, the first and the last too.
    std::vector<std::size_t> stops{};
    /// How far each stop was moved to reach land or water. 0 where it was there already.
    std::vector<double> snapped_km{};
    double climb_m = 0;

    bool isPossible() const { return obstacle == Obstacle::None; }
    double days() const { return path.empty() ? 0 : path.back().day; }
    double distanceKm() const { return path.empty() ? 0 : path.back().km; }
    /// The highest point of a possible route: its pass.
    const Waypoint& summit() const;
    /// Where a possible route has got to after so many days.
    Waypoint after(double days) const;
    Polyline line() const;
};

inline constexpr std::size_t kMostStops = 100;

/// Finds routes over one world, along the author's roads and at the author's paces. It is cheap to
/// make and to copy: what it learns of the ground is kept for as long as the world lives. Any
/// number of threads may ask at once, and a search throws `Cancelled` inside a cancelled `Job`.
///
/// Months count from 1, and 0 is early summer in the hemisphere of the start.
class Wayfinder {
public:
    /// Throws `InputError` for a pace that is unknown or out of range.
    explicit Wayfinder(std::shared_ptr<const World> world, std::span<const Place> places = {},
                       const Paces& paces = {});

    Route route(const Vec3& from, const Vec3& to, Travel by, int month = 0) const;
    /// Through each stop in turn. Throws `InputError` unless there are 2 to `kMostStops`.
    Route route(std::span<const Vec3> stops, Travel by, int month = 0) const;
    /// By sail, to the nearest coast of a larger land than the one that `from` is on, or else of
    /// any other. By other means, to the nearest shore of the sea.
    Route toCoast(const Vec3& from, Travel by, int month = 0) const;

    /// Whether snow lies too deep at a point for such a traveller to get through.
    bool isClosed(const Vec3& point, int month, Travel by = Travel::Horse) const;
    /// June in the north and December in the south.
    int earlySummerAt(const Vec3& point) const;
    /// January in the north and July in the south.
    int midwinterAt(const Vec3& point) const;

private:
    struct Inputs;
    std::shared_ptr<const Inputs> inputs_;
};

} // namespace craton
