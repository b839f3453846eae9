#include "core/io/world_summary.h"

#include "core/closeup/closeup.h"
#include "core/surface/sea_floor.h"

namespace craton {
namespace {

// In the order of their enums.
constexpr std::array kZoneNames{"land", "shelf", "slope", "abyss", "hadal"};
constexpr std::array kBoundaryNames{
    "collision", "ocean_under_continent", "island_arc", "ridge", "rift", "transform"};
constexpr std::array kEventNames{"collision", "breakup",  "subduction",
                                 "rifting",   "hot_spot", "range"};
static_assert(kEventNames.size() == static_cast<std::size_t>(EventKind::Range) + 1);

/// Each zone's share of the sea.
Json seaFloorOf(const std::array<double, kSeaZones>& shares) {
    const double sea = std::accumulate(shares.begin() + 1, shares.end(), 0.0);
    Json zones;
    for (int zone = 1; zone < kSeaZones; ++zone) {
        zones[kZoneNames[zone]] = sea > 0 ? shares[zone] / sea : 0;
    }
    return zones;
}

/// A plate's speed is the root mean square over its area.
Json platesOf(const Plates& plates, const Turn& turn) {
    struct Sums {
        double area = 0;
        double continent = 0;
        double squared_speed = 0;
    };
    std::vector<Sums> sums(plates.plates.size());
    const Grid& grid = plates.plate.grid();
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const Label id = plates.plate[cell];
        const double area = grid.area(cell);
        sums[id].area += area;
        sums[id].continent += plates.continental[cell] != 0 ? area : 0;
        sums[id].squared_speed +=
            area * plates.plates[id].velocityAt(grid.centre(cell)).squaredNorm();
    }
    Json list = Json::array();
    for (std::size_t id = 0; id < sums.size(); ++id) {
        const double area = std::max(sums[id].area, std::numeric_limits<double>::min());
        const LatLon centre = turn.latLonOnMap(plates.plates[id].centre);
        list.push_back(
            {{"id", id},
             {"area_km2", sums[id].area * square(plates.radius_km)},
             {"continental_share", sums[id].continent / area},
             {"speed_mm_per_yr", std::sqrt(sums[id].squared_speed / area) * plates.radius_km},
             {"lat", centre.lat_deg},
             {"lon", centre.lon_deg}});
    }
    return list;
}

Json boundaryLengthsOf(const History& history, double radius_km) {
    std::array<double, kBoundaryNames.size()> lengths_km{};
    for (const Boundary& boundary : history.boundaries) {
        lengths_km.at(static_cast<int>(boundary.kind)) += lengthOf(boundary.points) * radius_km;
    }
    Json lengths;
    for (std::size_t kind = 0; kind < lengths_km.size(); ++kind) {
        lengths[kBoundaryNames[kind]] = lengths_km[kind];
    }
    return lengths;
}

Json eventsOf(const History& history, const Turn& turn) {
    Json list = Json::array();
    for (const Event& event : history.events) {
        const LatLon at = turn.latLonOnMap(event.at);
        list.push_back({{"kind", kEventNames.at(static_cast<int>(event.kind))},
                        {"myr_ago", event.myr_ago},
                        {"lat", at.lat_deg},
                        {"lon", at.lon_deg}});
    }
    return list;
}

Json riversOf(const Water& water) {
    double longest_km = 0;
    double largest_basin_km2 = 0;
    for (const River& river : water.rivers) {
        longest_km = std::max(longest_km, river.length_km);
        largest_basin_km2 = std::max(largest_basin_km2, river.basin_km2);
    }
    return {{"count", water.rivers.size()},
            {"longest_km", longest_km},
            {"largest_basin_km2", largest_basin_km2}};
}

Json lakesOf(const Water& water) {
    return {{"count", water.lakes.size()},
            {"salt", std::ranges::count(water.lakes, true, &Lake::salt)}};
}

Json placesOf(const std::vector<Place>& places, const Turn& turn) {
    Json list = Json::array();
    for (const Place& place : places) {
        // With no turn, the author's own figures come back to the last digit.
        const LatLon at = turn.isNone() ? place.at : turn.latLonOnMap(pointAt(place.at));
        list.push_back({{"id", place.id},
                        {"name", place.name},
                        {"kind", place.kind},
                        {"lat", at.lat_deg},
                        {"lon", at.lon_deg}});
    }
    return list;
}

Json closeUpsOf(const World& world, const Turn& turn) {
    const std::vector<int> order = closeUpOrder(world.recipe);
    Json list = Json::array();
    for (std::size_t k = 0; k < world.closeups.size(); ++k) {
        const CloseUp& closeup = world.recipe.closeups[order[k]];
        const CloseUpGround& ground = *world.closeups[k];
        const LatLon at = turn.isNone() ? closeup.at : turn.latLonOnMap(pointAt(closeup.at));
        list.push_back({{"name", closeup.name},
                        {"lat", at.lat_deg},
                        {"lon", at.lon_deg},
                        {"width_km", closeup.width_km},
                        {"cell_km", ground.lattice().cellKm()},
                        {"highest_m", std::ranges::max(ground.height_m.values)},
                        {"rivers", ground.rivers.size()},
                        {"lakes", ground.lakes.size()},
                        {"seconds", ground.seconds}});
    }
    return list;
}

Json secondsOf(const World& world) {
    Json seconds;
    for (const StageSpec& spec : kStages) {
        seconds[spec.name] = world.seconds[indexOf(spec.stage)];
    }
    return seconds;
}

} // namespace

Json summaryOf(const World& world, const std::vector<Place>& places) {
    const std::array<double, kSeaZones> shares = seaZoneShares(world.ground());
    const auto [lowest_m, highest_m] = std::ranges::minmax(world.ground().values());
    const History history = world.history ? *world.history : History();
    const Turn turn(world.recipe.parameters);
    return {{"seed", world.recipe.seed},
            {"size", world.size()},
            {"generator", world.generator},
            {"radius_km", world.radiusKm()},
            {"cell_km", world.ground().grid().spacing() * world.radiusKm()},
            {"land_share", std::min(1.0, shares[static_cast<int>(SeaZone::Land)])},
            {"lowest_m", lowest_m},
            {"highest_m", highest_m},
            {"sea_floor", seaFloorOf(shares)},
            {"rivers", riversOf(world.surface->water)},
            {"lakes", lakesOf(world.surface->water)},
            {"plates", world.plates ? platesOf(*world.plates, turn) : Json::array()},
            {"boundaries_km", boundaryLengthsOf(history, world.radiusKm())},
            {"history_myr", history.duration_myr},
            {"events", eventsOf(history, turn)},
            {"places", placesOf(places, turn)},
            {"closeups", closeUpsOf(world, turn)},
            {"seconds", secondsOf(world)},
            {"erosion_cell_steps", world.erosion->cell_steps}};
}

} // namespace craton
