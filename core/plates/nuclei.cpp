#include "core/plates/nuclei.h"

#include "core/plates/lean.h"

#include <cmath>

namespace craton {
namespace {

/// Keeps the ids of the oceanic nuclei that Craton adds apart from the author's.
constexpr int kFirstFillerId = 1000000;

/// Five of Earth's eight largest plates carry a continent worth the name.
constexpr double kContinentalShareOfPlates = 0.62;

/// Of a few keyed points, the one with most room. Few tries leave the spacing uneven.
Vec3 roomyPoint(Key key, int tries, const std::function<double(const Vec3&)>& room) {
    Vec3 best = key(0).point();
    for (int attempt = 1; attempt < tries; ++attempt) {
        const Vec3 point = key(attempt).point();
        best = room(point) > room(best) ? point : best;
    }
    return best;
}

/// The angle from a point to the nearest of the nuclei's rims, with their radii scaled by `share`.
double roomAmong(const std::vector<Nucleus>& nuclei, const Vec3& point, double share,
                 double planet_km) {
    double room = kPi;
    for (const Nucleus& nucleus : nuclei) {
        room = std::min(room, angleBetween(point, pointAt(nucleus.at)) -
                                  share * nucleus.radius_km / planet_km);
    }
    return room;
}

LatLon toTenths(LatLon place) {
    return {std::round(place.lat_deg * 10) / 10, std::round(place.lon_deg * 10) / 10};
}

double paintableKm(double radius_km) {
    return std::clamp(std::round(radius_km / 10) * 10, kSmallestNucleusKm, kLargestNucleusKm);
}

/// Radii of continents that add up to the land's share, falling off by rank as Earth's do.
std::vector<double> continentRadiiKm(Key key, int count, double land_share, double planet_km) {
    std::vector<double> radii_km(count);
    double total = 0;
    for (int rank = 0; rank < count; ++rank) {
        radii_km[rank] = portable::exp(-1.9 * rank / count + 0.35 * key(rank).normal());
        total += radii_km[rank];
    }
    for (double& radius : radii_km) {
        radius = paintableKm(capRadius(4 * kPi * land_share * radius / total) * planet_km);
    }
    return radii_km;
}

std::vector<Nucleus> automaticNuclei(const Recipe& recipe, double land_share) {
    const Key key = Key(recipe.seed)("nuclei");
    const double planet_km = recipe.parameters.number("planet.radius_km");
    const int count = recipe.parameters.integer("plates.count");
    const int continents =
        land_share > 0 ? static_cast<int>(std::lround(count * kContinentalShareOfPlates)) : 0;
    const std::vector<double> radii_km = continentRadiiKm(key, continents, land_share, planet_km);
    const double mean_plate_km = capRadius(4 * kPi / count) * planet_km;

    std::vector<Nucleus> nuclei;
    for (int slot = 0; slot < count; ++slot) {
        const bool land = slot < continents;
        const auto room = [&](const Vec3& point) {
            // A continent on a pole is all ice, and the worst shape on a flat map.
            const double polar = land ? smoothstep(0.7, 1, std::abs(point.z())) : 0;
            return std::min(roomAmong(nuclei, point, 1, planet_km), land ? 0.45 : kPi) -
                   0.6 * polar;
        };
        // One ocean is as wide as the Pacific; the others dwindle to the size of the Nazca plate.
        const double ocean_km = mean_plate_km * key(slot)("size").uniform(0.8, 1.2) /
                                (1 + 1.6 * (slot - std::min(slot, continents)));
        nuclei.push_back(
            {.id = slot,
             .at = toTenths(latLonOf(roomyPoint(key(slot)("at"), land ? 4 : 10, room))),
             .crust = land ? Crust::Continental : Crust::Oceanic,
             .radius_km = paintableKm(land ? radii_km[slot] : ocean_km)});
    }
    return nuclei;
}

/// Each authored nucleus stands in for the nearest automatic one. The others become ocean, and
/// move only if they lie on something that the author painted.
void addOceanicFillers(const Recipe& recipe, std::vector<Nucleus>& nuclei) {
    const double planet_km = recipe.parameters.number("planet.radius_km");
    std::vector<Nucleus> slots = automaticNuclei(recipe, 0);
    for (const Nucleus& authored : recipe.nuclei) {
        if (!slots.empty()) {
            slots.erase(std::ranges::min_element(slots, {}, [&](const Nucleus& slot) {
                return angleBetween(pointAt(slot.at), pointAt(authored.at));
            }));
        }
    }
    for (Nucleus& filler : slots) {
        if (roomAmong(recipe.nuclei, pointAt(filler.at), 1.6, planet_km) < 0.05) {
            const auto room = [&](const Vec3& point) {
                return std::min(roomAmong(recipe.nuclei, point, 1.6, planet_km),
                                roomAmong(nuclei, point, 0, planet_km));
            };
            filler.at =
                toTenths(latLonOf(roomyPoint(Key(recipe.seed)("filler")(filler.id), 24, room)));
        }
        const double room_km =
            roomAmong(recipe.nuclei, pointAt(filler.at), 1, planet_km) * planet_km;
        filler.radius_km = paintableKm(std::min(filler.radius_km, room_km));
        filler.id += kFirstFillerId;
        while (std::ranges::find(nuclei, filler.id, &Nucleus::id) != nuclei.end()) {
            filler.id += 1000;
        }
        nuclei.push_back(filler);
    }
}

/// A continent heads the way it leans. An ocean is pulled towards the closest leading edge, where
/// its slab sinks, and moves about twice as fast (Forsyth and Uyeda 1975).
void chooseMotions(const Recipe& recipe, std::vector<Nucleus>& nuclei) {
    const double planet_km = recipe.parameters.number("planet.radius_km");
    std::vector<Vec3> leading_edges;
    for (const Nucleus& nucleus : nuclei) {
        if (nucleus.crust == Crust::Continental) {
            leading_edges.push_back(travel(pointAt(nucleus.at), leanOf(recipe.seed, nucleus),
                                           nucleus.radius_km / planet_km));
        }
    }
    for (Nucleus& nucleus : nuclei) {
        const Key key = Key(recipe.seed)("motion")(nucleus.id);
        const Vec3 at = pointAt(nucleus.at);
        const bool land = nucleus.crust == Crust::Continental;
        Vec3 direction = leanOf(recipe.seed, nucleus);
        if (!land && !leading_edges.empty()) {
            const Vec3 edge = *std::ranges::max_element(
                leading_edges, {}, [&](const Vec3& point) { return point.dot(at); });
            direction = tangentPart(at, edge).normalized() + 0.4 * direction;
        }
        nucleus.heading_deg = nucleus.heading_deg.value_or(std::round(headingOf(at, direction)));
        nucleus.speed_mm_per_yr = nucleus.speed_mm_per_yr.value_or(
            std::round(land ? key.uniform(18, 50) : key.uniform(45, 85)));
    }
}

} // namespace

std::vector<Nucleus> effectiveNuclei(const Recipe& recipe) {
    std::vector<Nucleus> nuclei = recipe.nuclei;
    if (nuclei.empty()) {
        nuclei = automaticNuclei(recipe, recipe.parameters.number("plates.land_share"));
    } else {
        addOceanicFillers(recipe, nuclei);
    }
    chooseMotions(recipe, nuclei);
    return nuclei;
}

Vec3 spinOf(const Nucleus& nucleus, double planet_radius_km) {
    const Vec3 at = pointAt(nucleus.at);
    return at.cross(directionAt(at, nucleus.heading_deg.value_or(0))) *
           (nucleus.speed_mm_per_yr.value_or(0) / planet_radius_km);
}

} // namespace craton
