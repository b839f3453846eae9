#include "core/plates/drawing/collisions.h"

#include "core/sphere/regions.h"

namespace craton {
namespace {

/// A collision's range and plateau would cover most of a smaller continent.
constexpr double kSmallestHostKm2 = 5e6;
/// Eurasia, with 55 million, is rammed by both India and Arabia.
constexpr double kKm2PerCollision = 24e6;
constexpr int kTriedCuts = 48;
constexpr double kBestLobeShare = 0.2;
constexpr double kShortestFrontKm = 1100;

/// A range is ground above this share of the highest upland, and at least so high.
constexpr double kRangeShare = 0.5;
constexpr double kLowestRangeM = 900;
/// Closer to the sea, a sinking ocean floor explains it.
constexpr double kLeastInlandKm = 480;
constexpr double kShortestRangeKm = 500;

constexpr int kKnots = 7;
/// Behind its front a lobe widens by this much, so that its flanks mostly slide.
constexpr double kFlare = 0.22;

/// The front of a lobe, which lies behind it.
struct Front {
    Vec3 centre;
    Vec3 ahead;
    double half_length_rad = 0;
    /// How far the front stands ahead of `centre`, at even steps from one end to the other.
    std::array<double, kKnots> advance_rad{};

    double aside(const Vec3& point) const { return point.dot(centre.cross(ahead)); }
    double knotAt(const Vec3& point) const {
        return std::clamp(aside(point) / half_length_rad + 1, 0.0, 2.0) * (kKnots - 1) / 2;
    }
    double behindRad(const Vec3& point) const {
        const double knot = knotAt(point);
        const int before = std::min(static_cast<int>(knot), kKnots - 2);
        return mix(advance_rad[before], advance_rad[before + 1], knot - before) - point.dot(ahead);
    }
    bool holds(const Vec3& point) const {
        const double behind_rad = behindRad(point);
        return point.dot(centre) > 0 && behind_rad > 0 &&
               std::abs(aside(point)) < half_length_rad + kFlare * behind_rad;
    }
    Front reversed() const {
        Front other{centre, -ahead, half_length_rad};
        std::ranges::transform(advance_rad.rbegin(), advance_rad.rend(), other.advance_rad.begin(),
                               std::negate<>());
        return other;
    }
};

/// From a sample of the cells.
double lobeShare(const Lands& lands, const Carrier& host, const Front& front) {
    const std::size_t stride = 1 + host.cells.size() / 800;
    double held = 0;
    for (std::size_t k = 0; k < host.cells.size(); k += stride) {
        held += front.holds(lands.grid().centre(host.cells[k])) ? 1 : 0;
    }
    return held * static_cast<double>(stride) / static_cast<double>(host.cells.size());
}

void cutOff(Key key, const Lands& lands, const Front& front, std::size_t host,
            std::vector<Carrier>& carriers) {
    std::vector<Cell> lobe;
    std::vector<Cell> rest;
    std::ranges::partition_copy(carriers[host].cells, std::back_inserter(lobe),
                                std::back_inserter(rest),
                                [&](Cell cell) { return front.holds(lands.grid().centre(cell)); });
    if (lobe.empty() || rest.empty()) {
        return;
    }
    const Carrier whole = carriers[host];
    carriers[host] = carrierOf(lands, std::move(rest));
    carriers[host].spin_rad_per_myr = whole.spin_rad_per_myr;
    carriers[host].wake_km = whole.wake_km;
    carriers.push_back(carrierOf(lands, std::move(lobe)));
    carriers.back().spin_rad_per_myr =
        whole.spin_rad_per_myr +
        front.centre.cross(front.ahead) * (key("closing").uniform(34, 52) / lands.radius_km);
}

/// From coast to coast through a keyed point, a little bowed.
Front keyedFront(Key key, const Lands& lands, const Carrier& host) {
    const Grid& grid = lands.grid();
    const Vec3 start =
        grid.centre(host.cells[key("at").index(static_cast<int>(host.cells.size()))]);
    const Vec3 ahead = key("ahead").direction(start);
    const auto coast = [&](const Vec3& direction) {
        double angle = 0;
        while (angle < 0.6 && lands.inland_km.at(travel(start, direction, angle)) > 0) {
            angle += grid.spacing();
        }
        return travel(start, direction, angle + 2 * grid.spacing());
    };
    const Vec3 left = coast(start.cross(ahead));
    const Vec3 right = coast(ahead.cross(start));
    Front front{(left + right).normalized(), ahead, (left - right).norm() / 2};
    for (int knot = 0; knot < kKnots; ++knot) {
        const double middle = 1 - square(2.0 * knot / (kKnots - 1) - 1);
        front.advance_rad[knot] = front.half_length_rad * middle *
                                  (key("bow").uniform(-0.3, 0.3) + 0.06 * key(knot).normal());
    }
    return front;
}

void ramByChance(Key key, const Lands& lands, std::size_t host, std::vector<Carrier>& carriers) {
    std::optional<Front> best;
    double best_appeal = 0;
    const double girth_km = std::sqrt(carriers[host].area_km2);
    for (int attempt = 0; attempt < kTriedCuts; ++attempt) {
        const Front front = keyedFront(key(attempt), lands, carriers[host]);
        const double length_km = 2 * front.half_length_rad * lands.radius_km;
        const double appeal =
            bump((lobeShare(lands, carriers[host], front) - kBestLobeShare) / 0.16) *
            smoothstep(kShortestFrontKm, 2 * kShortestFrontKm, length_km) *
            key(attempt)("luck").uniform(0.6, 1) / (1 + square(length_km / girth_km));
        if (appeal > best_appeal) {
            best_appeal = appeal;
            best = front;
        }
    }
    if (best) {
        cutOff(key, lands, *best, host, carriers);
    }
}

/// The cells of each range that stands well inland, largest first.
std::vector<std::vector<Cell>> inlandRanges(const Lands& lands) {
    const double least_m =
        std::max(kLowestRangeM, kRangeShare * std::ranges::max(lands.upland_m.values()));
    const Pieces pieces = connectedPieces(tabulate<Flag>(lands.grid(), [&](Cell cell) {
        return lands.upland_m[cell] > least_m && lands.inland_km[cell] > kLeastInlandKm;
    }));
    std::vector<std::vector<Cell>> ranges(pieces.label.size());
    for (Cell cell = 0; cell < pieces.piece.size(); ++cell) {
        if (pieces.piece[cell] >= 0) {
            ranges[pieces.piece[cell]].push_back(cell);
        }
    }
    std::ranges::stable_sort(ranges, std::greater<>(), &std::vector<Cell>::size);
    return ranges;
}

/// Along the crest, and on past its ends through the foothills.
Front frontAlong(const Lands& lands, std::span<const Cell> range) {
    const Spread spread = spreadOf(lands.grid(), range);
    Front front{spread.centre, spread.along.cross(spread.centre),
                std::numbers::sqrt3 * spread.length_rad + 300 / lands.radius_km};
    std::array<double, kKnots> weights{};
    for (const Cell cell : range) {
        const Vec3 point = lands.grid().centre(cell);
        for (int knot = 0; knot < kKnots; ++knot) {
            const double weight =
                square(lands.upland_m[cell]) * (bump((front.knotAt(point) - knot) / 1.5) + 1e-6);
            front.advance_rad[knot] += weight * point.dot(front.ahead);
            weights[knot] += weight;
        }
    }
    std::ranges::transform(front.advance_rad, weights, front.advance_rad.begin(), std::divides<>());
    return front;
}

void ramAlongRanges(Key key, const Lands& lands, std::size_t room, std::vector<Carrier>& carriers) {
    for (const std::vector<Cell>& range : inlandRanges(lands)) {
        const auto host = std::ranges::find_if(carriers, [&](const Carrier& carrier) {
            return std::ranges::find(carrier.cells, range[range.size() / 2]) != carrier.cells.end();
        });
        if (carriers.size() >= room) {
            return;
        }
        const double length_km =
            std::sqrt(12.0) * spreadOf(lands.grid(), range).length_rad * lands.radius_km;
        if (host == carriers.end() || length_km < kShortestRangeKm) {
            continue;
        }
        const Front front = frontAlong(lands, range);
        const bool smaller =
            lobeShare(lands, *host, front) < lobeShare(lands, *host, front.reversed());
        cutOff(key(range.front()), lands, smaller ? front : front.reversed(),
               host - carriers.begin(), carriers);
    }
}

} // namespace

void addCollisions(Key key, const Lands& lands, int most, std::vector<Carrier>& carriers) {
    const std::size_t hosts = carriers.size();
    const std::size_t room = hosts + std::max(0, most);
    if (!lands.upland_m.empty()) {
        ramAlongRanges(key, lands, room, carriers);
        return;
    }
    for (std::size_t host = 0; host < hosts; ++host) {
        const double area_km2 = carriers[host].area_km2;
        const double due =
            area_km2 / kKm2PerCollision + key(static_cast<int>(host)).uniform(0, 0.7);
        const int count =
            area_km2 < kSmallestHostKm2 ? 0 : std::max(static_cast<int>(due), host == 0 ? 1 : 0);
        for (int cut = 0; cut < count && carriers.size() < room; ++cut) {
            ramByChance(key(static_cast<int>(host))(cut), lands, host, carriers);
        }
    }
}

} // namespace craton
