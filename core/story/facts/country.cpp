#include "core/story/facts/country.h"

#include "core/closeup/closeup.h"
#include "core/model/turn.h"

namespace craton::checking {
namespace {

constexpr double kCloseByKm = 10;
constexpr double kCloseByInCloseUpKm = 5;
constexpr double kRingGrowth = 0.03;
/// Of the globe. Greenland covers 0.42% of Earth, and Australia 1.5%.
constexpr double kLargestIslandShare = 0.005;

const CloseUpGround* closeUpAt(const World& world, const Vec3& point) {
    const CloseUpGround* finest = nullptr;
    for (const auto& closeup : world.closeups) {
        finest = closeup->frame.holds(point) ? closeup.get() : finest;
    }
    return finest;
}

Node nodeAt(const CloseUpGround& closeup, const Vec3& point) {
    return closeup.lattice().nodeAt(closeup.frame.toPlane(point));
}

/// Gives all the land that is joined to `start` one area, which `beyond` supplies if that land runs
/// out of the close-up.
void floodCloseUp(const CloseUpGround& closeup, Node start, std::vector<float>& known_km2,
                  const std::function<double(const Vec3&)>& beyond) {
    const FlatLattice lattice = closeup.lattice();
    std::vector<Node> land{start};
    known_km2[start] = 0;
    std::optional<double> outer_km2;
    for (std::size_t next = 0; next < land.size(); ++next) {
        const Node node = land[next];
        if (lattice.isEdge(node)) {
            const double area_km2 = beyond(closeup.frame.toGlobe(lattice.centre(node)));
            // A continent, which has no area, outranks every island.
            if (area_km2 >= 0 && outer_km2 != 0) {
                outer_km2 = area_km2;
            }
            continue;
        }
        for (const Node beside : lattice.ring(node)) {
            if (known_km2[beside] < 0 && closeup.height_m[beside] > 0 && closeup.lake[beside] < 0) {
                known_km2[beside] = 0;
                land.push_back(beside);
            }
        }
    }
    const double area_km2 =
        outer_km2.value_or(static_cast<double>(land.size()) * square(lattice.cellKm()));
    for (const Node node : land) {
        known_km2[node] = static_cast<float>(area_km2);
    }
}

} // namespace

int lakeAt(const World& world, const Vec3& point) {
    const CloseUpGround* closeup = closeUpAt(world, point);
    return closeup ? closeup->lake[nodeAt(*closeup, point)]
                   : world.surface->water.lake.nearest(point);
}

bool isSea(const World& world, const Vec3& point) {
    const CloseUpGround* closeup = closeUpAt(world, point);
    const float height_m =
        closeup ? closeup->height_m[nodeAt(*closeup, point)] : world.ground().at(point);
    return height_m <= 0 && lakeAt(world, point) < 0;
}

bool isDryLand(const World& world, const Vec3& point) {
    return lakeAt(world, point) < 0 && !isSea(world, point);
}

Biome biomeAt(const World& world, const Vec3& point) {
    const CloseUpGround* closeup = closeUpAt(world, point);
    return closeup ? closeup->biome[nodeAt(*closeup, point)]
                   : world.surface->cover.biome.nearest(point);
}

bool isDesert(const World& world, const Vec3& point) {
    const Biome biome = biomeAt(world, point);
    return biome == Biome::HotDesert || biome == Biome::ColdDesert;
}

double closeByKm(const World& world, const Vec3& point) {
    return closeUpAt(world, point)
               ? kCloseByInCloseUpKm
               : std::max(kCloseByKm, world.ground().grid().spacing() * world.radiusKm());
}

double kmBetween(const World& world, const Vec3& one, const Vec3& other) {
    return angleBetween(one, other) * world.radiusKm();
}

Vec3 towards(const World& world, const Vec3& from, const Vec3& to, double distance_km) {
    const Vec3 way = tangentPart(from, to);
    return travel(from, way.norm() > 1e-12 ? way.normalized() : eastAt(from),
                  distance_km / world.radiusKm());
}

double bearingDeg(const World& world, const Vec3& from, const Vec3& to) {
    const Turn turn(world.recipe.parameters);
    const Vec3 middle = turn.toMap(towards(world, from, to, kmBetween(world, from, to) / 2));
    return headingOf(middle, tangentPart(middle, turn.toMap(to - from)));
}

std::optional<Vec3> nearestWhere(const World& world, const Vec3& point, double reach_km,
                                 const PointTest& test) {
    if (test(point)) {
        return point;
    }
    const double planet_km = world.radiusKm();
    const double finest_km = std::min(closeByKm(world, point), reach_km) / 4;
    const double last_km = std::min(reach_km, 3 * planet_km);
    const Vec3 east = eastAt(point);
    const Vec3 north = northAt(point);
    double step_km = finest_km;
    double radius_km = step_km;
    while (radius_km <= last_km * (1 + 1e-9)) {
        checkCancelled();
        const int count = static_cast<int>(std::ceil(2 * kPi * radius_km / step_km));
        for (int k = 0; k < count; ++k) {
            const double angle_rad = 2 * kPi * k / count;
            Vec3 tried = travel(point, north * std::cos(angle_rad) + east * std::sin(angle_rad),
                                radius_km / planet_km);
            if (test(tried)) {
                return tried;
            }
        }
        step_km = std::max(finest_km, kRingGrowth * radius_km);
        radius_km += step_km;
    }
    return std::nullopt;
}

double Landmasses::floodFrom(Cell start) const {
    if (const auto known = known_km2_.find(start); known != known_km2_.end()) {
        return known->second;
    }
    constexpr double kUnsettled = -1;
    const Field<float>& height_m = world_.ground();
    std::vector<Cell> land{start};
    known_km2_[start] = kUnsettled;
    double area_sr = 0;
    bool is_continent = false;
    for (std::size_t next = 0; next < land.size() && !is_continent; ++next) {
        area_sr += height_m.grid().area(land[next]);
        is_continent = area_sr > kLargestIslandShare * 4 * kPi;
        for (const Cell beside : height_m.grid().ring(land[next])) {
            if (height_m[beside] > 0 && world_.surface->water.lake[beside] < 0) {
                const auto [entry, is_new] = known_km2_.try_emplace(beside, kUnsettled);
                is_continent = is_continent || entry->second == 0;
                if (is_new) {
                    land.push_back(beside);
                }
            }
        }
    }
    const double area_km2 = is_continent ? 0 : area_sr * square(world_.radiusKm());
    for (const Cell cell : land) {
        known_km2_[cell] = area_km2;
    }
    return area_km2;
}

std::optional<double> Landmasses::islandKm2(const Vec3& point) const {
    if (!isDryLand(world_, point)) {
        return std::nullopt;
    }
    const std::scoped_lock lock(mutex_);
    const auto in_world = [&](const Vec3& at) {
        // A shore lies between cells, of which the nearest may be sea.
        const Field<float>& height_m = world_.ground();
        for (const Cell cell : height_m.grid().stencil(locate(at)).cells) {
            if (height_m[cell] > 0 && world_.surface->water.lake[cell] < 0) {
                return floodFrom(cell);
            }
        }
        return -1.0;
    };
    double area_km2 = 0;
    if (const CloseUpGround* closeup = closeUpAt(world_, point)) {
        std::vector<float>& known_km2 = known_in_closeup_km2_[closeup];
        known_km2.resize(closeup->height_m.values.size(), -1);
        const Node node = nodeAt(*closeup, point);
        if (known_km2[node] < 0) {
            floodCloseUp(*closeup, node, known_km2, in_world);
        }
        area_km2 = known_km2[node];
    } else {
        area_km2 = in_world(point);
    }
    return area_km2 > 0 ? std::optional(area_km2) : std::nullopt;
}

} // namespace craton::checking
