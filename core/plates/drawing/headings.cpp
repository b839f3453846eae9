#include "core/plates/drawing/headings.h"

#include "core/sphere/filters.h"

namespace craton {
namespace {

constexpr int kMostFeelers = 160;
/// Coasts this close count as touching: two shelves, and the error of a hand.
constexpr double kTouchingKm = 380;
constexpr double kMostOverlapKm = 110;
/// Two round continents touch along about a tenth of the smaller's coast.
constexpr double kLeastFitShare = 0.15;
constexpr double kWidestRiftRad = 1.2;

/// The South Atlantic's age, and the rate of the slowest ridges that still make an ocean.
constexpr double kOldestRiftMyr = 115;
constexpr double kSlowestRiftMmPerYr = 24;

/// Ranges this close to a coast stand over a sinking plate.
constexpr double kCoastalRangeKm = 700;

/// How one carrier, the `guest`, fits against another.
struct Fit {
    int host = 0;
    int guest = 0;
    /// Of the guest's coast.
    double share = 0;
    /// Carries the guest to the host.
    Vec3 turn = Vec3::Zero();
};

/// Slides the guest's feelers about `axis` until they run into the host.
Fit slideHome(const Field<float>& host_km, std::span<const Vec3> feelers, const Vec3& twist,
              const Vec3& axis, double radius_km) {
    Fit fit;
    for (double slid_rad = 0; slid_rad < kWidestRiftRad;) {
        const Rotation pose = rotationBy(axis * slid_rad) * rotationBy(twist);
        double nearest_km = 1e9;
        double touching = 0;
        for (const Vec3& feeler : feelers) {
            const double apart_km = host_km.at(Vec3(pose * feeler));
            nearest_km = std::min(nearest_km, apart_km);
            touching += smoothstep(kTouchingKm, kTouchingKm / 3, std::abs(apart_km));
        }
        if (nearest_km < -2 * kMostOverlapKm) {
            break;
        }
        const double share = touching / static_cast<double>(feelers.size());
        if (share > fit.share) {
            fit = {.share = share, .turn = turnOf(pose)};
        }
        slid_rad += std::max(nearest_km, kMostOverlapKm) / radius_km;
    }
    return fit;
}

Fit bestFit(const Lands& lands, const Field<float>& host_km, const Carrier& host,
            const Carrier& guest) {
    const std::vector<Vec3> rim = rimOf(lands, guest);
    std::vector<Vec3> feelers;
    for (std::size_t k = 0; k < rim.size(); k += 1 + rim.size() / kMostFeelers) {
        feelers.push_back(rim[k]);
    }
    const double homeward_deg = headingOf(guest.centre, host.centre);
    Fit best;
    for (const double aside_deg : {0, -12, 12, -24, 24, -36, 36}) {
        const Vec3 axis = guest.centre.cross(directionAt(guest.centre, homeward_deg + aside_deg));
        for (const double twist_deg : {0, -12, 12, -24, 24}) {
            const Fit fit = slideHome(host_km, feelers, guest.centre * radians(twist_deg), axis,
                                      lands.radius_km);
            best = fit.share > best.share ? fit : best;
        }
    }
    return best;
}

/// Best first. Any coast fits a scrap that is no wider than the tolerance, so those are left out.
std::vector<Fit> fittingCoasts(const Lands& lands, std::span<const Carrier> carriers) {
    std::vector<Fit> fits;
    for (int host = 0; host + 1 < std::ssize(carriers); ++host) {
        const Field<float> host_km = offshoreKm(lands, carriers[host]);
        for (int guest = host + 1; guest < std::ssize(carriers); ++guest) {
            if (!carriers[guest].arc && carriers[guest].area_km2 > kPi * square(2 * kTouchingKm)) {
                Fit fit = bestFit(lands, host_km, carriers[host], carriers[guest]);
                fit.host = host;
                fit.guest = guest;
                fits.push_back(fit);
            }
            checkCancelled();
        }
    }
    std::erase_if(fits, [](const Fit& fit) { return fit.share < kLeastFitShare; });
    std::ranges::stable_sort(fits, std::greater<>(), &Fit::share);
    return fits;
}

/// Points out to sea from a heightmap's coastal ranges. Its length, up to 1, is how well they
/// agree.
Vec3 rangesSeaward(const Lands& lands, const Carrier& carrier) {
    if (lands.upland_m.empty()) {
        return Vec3::Zero();
    }
    const Field<float> broad_km = blur(lands.inland_km, 300 / lands.radius_km);
    Vec3 seaward = Vec3::Zero();
    double weights = 1;
    for (const Cell cell : carrier.cells) {
        const double weight = square(lands.upland_m[cell] / 1000);
        weights += weight;
        if (lands.inland_km[cell] < kCoastalRangeKm) {
            seaward -= gradient(broad_km, cell).normalized() * weight;
        }
    }
    return tangentPart(carrier.centre, seaward / weights);
}

Vec3 ownHeading(Key key, const Lands& lands, const Carrier& carrier, const Vec3& ranges) {
    const Spread spread = spreadOf(lands.grid(), carrier.cells);
    const double stretch = 1 - spread.width_rad / (spread.length_rad + 1e-9);
    const Vec3 bulge = tangentPart(carrier.centre, carrier.centre - spread.centre).normalized();
    const Vec3 whim = key("whim").direction(carrier.centre);
    std::pair<double, int> best{-1e9, 0};
    for (int heading_deg = 0; heading_deg < 360; heading_deg += 10) {
        const Vec3 ahead = directionAt(carrier.centre, heading_deg);
        double open = 0;
        for (const double further_km : {600, 1500, 2400}) {
            const double angle = 2 * spread.length_rad + further_km / lands.radius_km;
            open += smoothstep(0, -800, lands.inland_km.at(travel(carrier.centre, ahead, angle)));
        }
        const double appeal = 0.3 * open - 2.5 * stretch * std::abs(ahead.dot(spread.along)) +
                              ahead.dot(0.7 * whim + 12 * ranges) +
                              (carrier.arc ? 1.5 * ahead.dot(bulge) : 0);
        best = std::max(best, {appeal, heading_deg});
    }
    return directionAt(carrier.centre, best.second);
}

/// Parts a pair at the rate that has opened the sea between them. One that is `settled` keeps its
/// motion.
void rift(const Fit& fit, double radius_km, std::span<Carrier> carriers,
          std::vector<Flag>& settled) {
    Carrier& host = carriers[fit.host];
    Carrier& guest = carriers[fit.guest];
    const double opened_km = fit.turn.cross(guest.centre).norm() * radius_km;
    if (opened_km < kMostOverlapKm) {
        return;
    }
    const Vec3 parting = -fit.turn / std::min(kOldestRiftMyr, opened_km / kSlowestRiftMmPerYr);
    if (settled[fit.host] == 0) {
        host.spin_rad_per_myr =
            settled[fit.guest] != 0 ? Vec3(guest.spin_rad_per_myr - parting) : Vec3(-parting / 2);
    }
    guest.spin_rad_per_myr = host.spin_rad_per_myr + parting;
    for (const int index : {fit.host, fit.guest}) {
        settled[index] = 1;
        carriers[index].wake_km = std::max(carriers[index].wake_km, 0.65 * opened_km);
    }
}

} // namespace

void chooseHeadings(Key key, const Lands& lands, std::span<Carrier> carriers) {
    constexpr double kClearRanges = 0.2;
    std::vector<Flag> settled(carriers.size());
    for (int index = 0; index < std::ssize(carriers); ++index) {
        Carrier& carrier = carriers[index];
        const Vec3 ranges = rangesSeaward(lands, carrier);
        carrier.spin_rad_per_myr =
            carrier.centre.cross(ownHeading(key(index), lands, carrier, ranges)) *
            (key(index)("speed").uniform(20, 42) / lands.radius_km);
        settled[index] = ranges.norm() > kClearRanges ? 1 : 0;
    }
    for (const Fit& fit : fittingCoasts(lands, carriers)) {
        if (settled[fit.host] == 0 || settled[fit.guest] == 0) {
            rift(fit, lands.radius_km, carriers, settled);
        }
    }
}

} // namespace craton
