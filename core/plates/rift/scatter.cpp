#include "core/plates/rift/scatter.h"

#include "core/plates/method_nuclei.h"
#include "core/sphere/parallel.h"
#include "core/sphere/random.h"

namespace craton {
namespace {

/// Discs that overlap by this much leave no gaps between them.
constexpr double kPackedShare = 0.8;
/// The pieces are taken to have spread for this long, to give them speeds.
constexpr double kSpreadingMyr = 75;

Vec3 middleOf(std::span<const Disc> discs, Vec3 Disc::* place) {
    // The first term breaks the tie when the discs balance out.
    Vec3 sum = Vec3(3, 2, 1) * 1e-9;
    for (const Disc& disc : discs) {
        sum += disc.*place * square(disc.radius_rad);
    }
    return sum.normalized();
}

void pushApart(std::vector<Disc>& discs) {
    for (std::size_t a = 0; a < discs.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            Disc& first = discs[a];
            Disc& second = discs[b];
            // Continents that are already closer than that have never parted.
            const double least = std::min(kPackedShare * (first.radius_rad + second.radius_rad),
                                          (first.today - second.today).norm());
            const Vec3 apart = first.ancient - second.ancient;
            if (apart.squaredNorm() < square(least)) {
                const Vec3 push = apart.normalized() * (least - apart.norm());
                const double share = square(second.radius_rad) /
                                     (square(first.radius_rad) + square(second.radius_rad));
                first.ancient = (first.ancient + push * share).normalized();
                second.ancient = (second.ancient - push * (1 - share)).normalized();
            }
        }
    }
}

/// By rank: the fourth continent still presses on its neighbour, as India does, and the fifth has
/// only begun to swing away, as Arabia has. The others lie an Atlantic apart.
double gapOf(Key key, int rank, double radius_rad) {
    if (rank == 3) {
        return -0.5 * radius_rad;
    }
    return rank == 4 ? 0.25 * radius_rad : key.uniform(0.3, 0.52);
}

/// Sets each continent at its gap from an earlier one, as near the middle as there is room.
std::vector<Disc> layOutContinents(Key key, std::span<const Nucleus> nuclei, double planet_km) {
    std::vector<Disc> discs;
    for (int rank = 0; rank < std::ssize(nuclei) && nuclei[rank].crust == Crust::Continental;
         ++rank) {
        const double radius_rad = nuclei[rank].radius_km / planet_km;
        const double gap_rad = gapOf(key(rank), rank, radius_rad);
        const Vec3 middle = middleOf(discs, &Disc::today);
        Vec3 best = Vec3::UnitX();
        double least_cost = 1e9;
        for (int attempt = 0; attempt < 30 && rank > 0; ++attempt) {
            const Disc& host = discs[key(rank)(attempt)("host").index(rank)];
            const Vec3 at = travel(host.today, key(rank)(attempt).direction(host.today),
                                   host.radius_rad + radius_rad + gap_rad);
            double cost =
                0.4 * angleBetween(at, middle) + 1.2 * smoothstep(0.7, 1, std::abs(at.z()));
            for (const Disc& other : discs) {
                const double room = angleBetween(at, other.today) - radius_rad - other.radius_rad;
                cost += &other == &host ? 0 : 6 * std::max(0.0, 0.32 - room);
            }
            if (cost < least_cost) {
                least_cost = cost;
                best = at;
            }
        }
        discs.push_back({rank, radius_rad, best});
    }
    // The old ocean goes to the edge of a flat map.
    const double middle_lon_deg = latLonOf(middleOf(discs, &Disc::today)).lon_deg;
    for (Disc& disc : discs) {
        disc.today = rotationBy(Vec3::UnitZ() * -radians(middle_lon_deg)) * disc.today;
    }
    return discs;
}

void layOut(const Recipe& recipe, std::vector<Nucleus>& nuclei) {
    const Key key = Key(recipe.seed)("scatter");
    const double planet_km = recipe.parameters.number("planet.radius_km");
    std::vector<Disc> discs = layOutContinents(key, nuclei, planet_km);
    for (auto slot = static_cast<int>(discs.size()); slot < std::ssize(nuclei); ++slot) {
        Disc ocean{slot, 0, key(slot).point()};
        for (int attempt = 0; attempt < 24; ++attempt) {
            const Vec3 at = key(slot)(attempt).point();
            double room_rad = 1;
            for (const Disc& other : discs) {
                room_rad = std::min(room_rad, angleBetween(at, other.today) - other.radius_rad);
            }
            ocean = room_rad > ocean.radius_rad ? Disc{slot, room_rad, at} : ocean;
        }
        ocean.radius_rad = std::min(ocean.radius_rad, nuclei[slot].radius_km / planet_km);
        discs.push_back(ocean);
    }
    for (const Disc& disc : discs) {
        placeNucleus(nuclei[disc.nucleus], disc.today, disc.radius_rad * planet_km);
    }
}

} // namespace

std::vector<Disc> packDiscs(std::span<const Nucleus> nuclei, double planet_radius_km) {
    std::vector<Disc> discs;
    for (int index = 0; index < std::ssize(nuclei); ++index) {
        if (nuclei[index].crust == Crust::Continental) {
            const Vec3 at = pointAt(nuclei[index].at);
            discs.push_back(
                {index, std::min(2.0, nuclei[index].radius_km / planet_radius_km), at, at});
        }
    }
    constexpr int kRounds = 160;
    for (int round = 0; round < kRounds; ++round) {
        const Vec3 middle = middleOf(discs, &Disc::ancient);
        const double pull = 0.04 * std::min(1.0, 3.0 * (kRounds - round) / kRounds);
        for (Disc& disc : discs) {
            const Vec3 inward = tangentPart(disc.ancient, middle);
            const double far = std::min(1.0, 2 * (middle - disc.ancient).norm());
            disc.ancient = (disc.ancient + inward.normalized() * (pull * far)).normalized();
        }
        pushApart(discs);
        pushApart(discs);
        checkCancelled();
    }
    return discs;
}

void scatterPieces(const Recipe& recipe, std::vector<Nucleus>& nuclei) {
    if (recipe.nuclei.empty()) {
        layOut(recipe, nuclei);
    }
    const double planet_km = recipe.parameters.number("planet.radius_km");
    const std::vector<Disc> discs = packDiscs(nuclei, planet_km);
    const Vec3 middle = middleOf(discs, &Disc::ancient);
    for (const Disc& disc : discs) {
        Vec3 velocity =
            tangentPart(disc.today, disc.today - disc.ancient) * planet_km / kSpreadingMyr;
        velocity = velocity.normalized() * std::clamp(velocity.norm(), 12.0, 60.0);
        for (const Disc& host : discs) {
            if (host.radius_rad > disc.radius_rad &&
                angleBetween(host.today, disc.today) < host.radius_rad + 0.7 * disc.radius_rad) {
                velocity =
                    tangentPart(disc.today, host.today - host.ancient) * planet_km / kSpreadingMyr +
                    tangentPart(disc.today, host.today).normalized() * 50;
            }
        }
        if (velocity.norm() > 1) {
            suggestVelocity(nuclei[disc.nucleus], velocity * std::min(1.0, 80 / velocity.norm()));
        }
    }
    // The old ocean sinks under the pieces as they spread.
    for (Nucleus& nucleus : nuclei) {
        if (nucleus.crust == Crust::Oceanic && !discs.empty()) {
            const Key key = Key(recipe.seed)("old ocean")(nucleus.id);
            const Vec3 at = pointAt(nucleus.at);
            const Vec3 direction = tangentPart(at, middle).normalized() + 0.4 * key.direction(at);
            suggestVelocity(nucleus, direction.normalized() * key("speed").uniform(45, 80));
        }
    }
}

} // namespace craton
