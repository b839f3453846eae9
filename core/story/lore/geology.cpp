#include "core/story/lore/geology.h"

#include "core/history/orogeny.h"
#include "core/pipeline/past/moment.h"
#include "core/relief/setting.h"

namespace craton::lore {
namespace {

constexpr double kSlopeKm = 220;

/// How much a converging boundary can have thickened the crust at the point. A belt lies on the
/// overriding side, and fades out beyond the boundary's ends.
double claimOf(const BoundaryNear& near, double planet_km) {
    const Boundary& line = *near.line;
    if (!line.converges() || line.kind == BoundaryClass::IslandArc ||
        (!near.spot.on_left && !near.spot.past_end && near.away_km > 250)) {
        return 0;
    }
    const double share = line.kind == BoundaryClass::Collision ? 1 : 0.62;
    return thickeningAfter(share * std::max(4.0, near.closingMmPerYr()), line.began_myr_ago, 0) *
           smoothstep(2600, 1200, near.away_km) / (1 + square(near.away_km / 500)) *
           smoothstep(-700, 1000, lengthOf(line.points) * planet_km) *
           (near.spot.past_end ? 0.5 : 1);
}

/// A block other than `own` that lay within reach of a point then, and where that ground is today.
std::optional<Vec3> neighbourThen(const GroundReader& reader, const Moment& moment, Label own,
                                  const Vec3& point) {
    // Both shores have lost a shelf and a slope to the sea.
    constexpr double kTouchingKm = 600;
    constexpr double kLeastPartedKm = 1000;
    const Field<Label>& blocks = reader.world().history->wandering.block;
    const Rose rose(moment.block_to_today[own].transpose() * point);
    for (const double share : {0.25, 0.5, 0.75, 1.0}) {
        for (int spoke = 0; spoke < Rose::kSpokes; ++spoke) {
            const Vec3 then = rose.at(spoke, reader.radOf(share * kTouchingKm));
            for (int block = 0; block < std::ssize(moment.block_to_today); ++block) {
                Vec3 today = moment.block_to_today[block] * then;
                if (block != own && blocks.nearest(today) == block &&
                    reader.kmBetween(today, point) > kLeastPartedKm) {
                    return today;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

const BoundaryNear& Geology::trench() const {
    const BoundaryNear& coast = nearest(BoundaryClass::OceanUnderContinent);
    const BoundaryNear& arc = nearest(BoundaryClass::IslandArc);
    return coast.away_km < arc.away_km ? coast : arc;
}

std::optional<Geology> geologyAt(const GroundReader& reader, const Vec3& point) {
    const World& world = reader.world();
    if (!world.history || !world.plates) {
        return std::nullopt;
    }
    const History& history = *world.history;
    const double planet_km = reader.planet().radius_km;
    Geology geology;
    double strongest = 0;
    for (const Boundary& boundary : history.boundaries) {
        BoundaryNear near{&boundary, spotOn(boundary.points, point)};
        near.away_km = near.spot.away_rad * planet_km;
        BoundaryNear& nearest = geology.boundaries.at(static_cast<std::size_t>(boundary.kind));
        if (near.away_km < nearest.away_km) {
            nearest = near;
        }
        if (const double claim = claimOf(near, planet_km); claim > strongest) {
            strongest = claim;
            geology.builder = near;
        }
    }
    // The youngest of the sutures close by has left the highest ground.
    double tallest = 0;
    for (const Suture& suture : history.sutures) {
        const double away_km = spotOn(suture.points, point).away_rad * planet_km;
        if (const double claim = suture.thickening_km * bump(away_km / 750); claim > tallest) {
            tallest = claim;
            geology.suture = &suture;
            geology.suture_km = away_km;
        }
    }
    for (const Volcano& volcano : history.volcanoes) {
        if (const double away_km = reader.kmBetween(volcano.at, point);
            away_km < geology.volcano_km) {
            geology.volcano = &volcano;
            geology.volcano_km = away_km;
        }
    }
    const FacePoint place = locate(point);
    const double lift = kMetresPerThickeningKm * world.recipe.parameters.number("relief.mountains");
    const double young_km = history.active_thickening_km.at(place);
    const double all_km = history.thickening_km.at(place);
    geology.continental = history.continental.nearest(place) != 0;
    geology.near_continent = geology.continental;
    const Rose rose(point);
    for (int spoke = 0; spoke < Rose::kSpokes && !geology.near_continent; ++spoke) {
        geology.near_continent =
            history.continental.nearest(rose.at(spoke, reader.radOf(kSlopeKm))) != 0;
    }
    geology.craton = world.plates->craton.at(place);
    geology.young_lift_m = lift * young_km;
    geology.old_lift_m = lift * std::sqrt(std::max(0.0, square(all_km) - square(young_km)));
    return geology;
}

std::optional<Event> eventDated(const History& history, EventKind kind, double myr_ago,
                                const Vec3& near) {
    std::optional<Event> nearest;
    for (const Event& event : history.events) {
        if (event.kind == kind && std::abs(event.myr_ago - myr_ago) < 1e-3 &&
            (!nearest || event.at.dot(near) > nearest->at.dot(near))) {
            nearest = event;
        }
    }
    return nearest;
}

std::optional<Event> eventOf(const History& history, const Boundary& boundary) {
    const Vec3& middle = boundary.points[boundary.points.size() / 2];
    if (boundary.converges()) {
        return eventDated(history,
                          boundary.subducts() ? EventKind::Subduction : EventKind::Collision,
                          boundary.began_myr_ago, middle);
    }
    return boundary.kind == BoundaryClass::Rift
               ? eventDated(history, EventKind::Rifting, boundary.began_myr_ago, middle)
               : std::nullopt;
}

Vec3 whereItWas(const World& world, const Vec3& point, double myr_ago) {
    const History& history = *world.history;
    const Moment moment = momentOf(world, myr_ago);
    const Label block = history.wandering.block.nearest(point);
    return (block == kNoLabel ? moment.plate_to_today[history.plate.nearest(point)]
                              : moment.block_to_today[block])
               .transpose() *
           point;
}

std::optional<Parting> partingAt(const GroundReader& reader, const Vec3& point) {
    const History& history = *reader.world().history;
    const Field<Label>& blocks = history.wandering.block;
    const Label own = blocks.empty() ? kNoLabel : blocks.nearest(point);
    std::optional<Parting> latest;
    for (const Event& event : history.events) {
        if (own == kNoLabel || event.kind != EventKind::Breakup ||
            event.myr_ago > history.duration_myr) {
            continue;
        }
        const std::optional<Vec3> other =
            neighbourThen(reader, momentOf(reader.world(), event.myr_ago), own, point);
        const Label marked = blocks.nearest(event.at);
        if (other && (marked == own || marked == blocks.nearest(*other))) {
            latest = Parting{event, *other};
        }
    }
    return latest;
}

} // namespace craton::lore
