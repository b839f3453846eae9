#include "core/plates/drift/budget.h"

namespace craton::drift {
namespace {

/// The most by which a wedge's crust thickens from one cell to the next.
constexpr float kTaperKm = 6;
/// Thicker crust than Tibet's holds no slope at all.
constexpr float kWeakKm = 68;
/// A pile of h km wears at h² over this, so high ranges go quickly and their stumps last.
constexpr double kWearKmMyr = 2400;
/// In the end even the stumps are planed flat.
constexpr double kPlaningMyr = 500;
/// The share of the sediment that goes down the trenches.
constexpr double kSubductedShare = 0.4;
constexpr float kMatureArcKm = 30;
/// Younger floor is still spreading or sinking too fast to be buried.
constexpr double kYoungestBuriedMyr = 25;
/// Half as large again as a terrane at the start.
constexpr double kLargestTerraneSr = 0.02;

/// The terrane that new continent in a cell belongs to: the smallest beside it, or a new one.
Label terraneFor(Cell cell, const CrustMap& map, Lithosphere& crust) {
    const Mesh& mesh = Mesh::get();
    Label host = kNoLabel;
    for (const Cell next : mesh.ring[cell]) {
        const Parcel& beside = crust.parcels[map.parcel[next]];
        if (beside.continental() && beside.plate == map.plate[cell] &&
            (host == kNoLabel ||
             crust.terranes[beside.terrane].area_sr < crust.terranes[host].area_sr)) {
            host = beside.terrane;
        }
    }
    if (host != kNoLabel && crust.terranes[host].area_sr < kLargestTerraneSr) {
        crust.terranes[host].area_sr += mesh.area_sr[cell];
        return host;
    }
    const bool alone = host == kNoLabel;
    return enrol(crust.terranes,
                 {.plate = map.plate[cell],
                  .province = alone ? crust.provinces++ : crust.terranes[host].province,
                  .track = alone ? crust.rafts[map.plate[cell]].track : crust.terranes[host].track,
                  .area_sr = mesh.area_sr[cell],
                  .centre = mesh.centre[cell].cast<double>()});
}

void makeContinent(Cell cell, const CrustMap& map, Lithosphere& crust) {
    Parcel& parcel = crust.parcels[map.parcel[cell]];
    parcel.terrane = terraneFor(cell, map, crust);
    parcel.formed_myr = static_cast<float>(crust.myr);
}

void wearMountains(Lithosphere& crust) {
    double worn = 0;
    for (Parcel& parcel : crust.parcels) {
        const double pile_km = parcel.thickness_km - kContinentalKm;
        if (pile_km > 0 && parcel.plate != kNoLabel) {
            worn += parcel.lightRock();
            parcel.thickness_km =
                kContinentalKm + static_cast<float>((1 - kEpochMyr / kPlaningMyr) /
                                                    (1 / pile_km + kEpochMyr / kWearKmMyr));
            worn -= parcel.lightRock();
        }
    }
    crust.in_mantle += kSubductedShare * worn;
    crust.sediment += (1 - kSubductedShare) * worn;
}

/// The sea floor along quiet coasts, the most sheltered first.
std::vector<std::pair<double, Cell>> findBays(const CrustMap& map, const Lithosphere& crust) {
    const Mesh& mesh = Mesh::get();
    const auto shown = [&](Cell cell) -> const Parcel& { return crust.parcels[map.parcel[cell]]; };
    const auto ashore = [&](Cell cell) { return shown(cell).continental(); };
    const Vec3f phase = crust.keyNow("bays").point().cast<float>();
    // Great rivers favour some coasts for a while.
    const Key rivers = crust.key("rivers")(static_cast<int>(crust.myr / 200));
    std::vector<std::pair<double, Cell>> bays;
    for (Cell cell = 0; cell < map.parcel.size(); ++cell) {
        if (ashore(cell) || crust.myr - shown(cell).formed_myr < kYoungestBuriedMyr) {
            continue;
        }
        const Ring& ring = mesh.ring[cell];
        const auto shores = std::ranges::count_if(ring, ashore);
        if (shores < 3 ||
            std::ranges::any_of(
                ring, [&](Cell next) { return map.plate[next] != map.plate[cell]; })) {
            continue;
        }
        const double shelter =
            static_cast<double>(std::ranges::count_if(mesh.disc(cell, phase), ashore)) /
                Mesh::kDiscCells +
            static_cast<double>(shores) / 24;
        const Label shore = shown(*std::ranges::find_if(ring, ashore)).terrane;
        bays.emplace_back(-shelter - 0.3 * rivers(shore).uniform(), cell);
    }
    std::ranges::sort(bays);
    return bays;
}

void buildMargins(const CrustMap& map, Lithosphere& crust) {
    for (const auto& [rank, cell] : findBays(map, crust)) {
        Parcel& parcel = crust.parcels[map.parcel[cell]];
        if (parcel.continental() || parcel.plate == kNoLabel) {
            continue;
        }
        if (crust.sediment < (kContinentalKm - parcel.thickness_km) * parcel.area_sr) {
            return;
        }
        crust.sediment += parcel.lightRock();
        parcel.thickness_km = kContinentalKm;
        crust.sediment -= parcel.lightRock();
        makeContinent(cell, map, crust);
    }
}

} // namespace

void slumpPiles(const CrustMap& map, Lithosphere& crust) {
    const Mesh& mesh = Mesh::get();
    for (std::size_t index = 0; index < crust.parcels.size(); ++index) {
        Parcel& high = crust.parcels[index];
        if (high.thickness_km <= kContinentalKm + kTaperKm || high.plate == kNoLabel) {
            continue;
        }
        high.formed_myr = high.continental() ? static_cast<float>(crust.myr) : high.formed_myr;
        const float taper_km = high.thickness_km > kWeakKm ? 0 : kTaperKm;
        const float thickness_km = high.thickness_km;
        for (const Cell next : mesh.ring[map.footprints[index][0]]) {
            Parcel& low = crust.parcels[map.parcel[next]];
            const float cells =
                std::max(1.0F, (low.at - high.at).norm() / static_cast<float>(mesh.grid.spacing()));
            const float steep_km =
                thickness_km - std::max(low.thickness_km, kContinentalKm) - taper_km * cells;
            if (steep_km > 0 && low.continental() && low.plate != kNoLabel) {
                const double before = high.lightRock() + low.lightRock();
                const float moved = 0.1F * steep_km * std::min(high.area_sr, low.area_sr);
                high.thickness_km -= moved / high.area_sr;
                low.thickness_km += moved / low.area_sr;
                // Rounding would otherwise leak rock.
                crust.sediment += before - high.lightRock() - low.lightRock();
            }
        }
    }
}

void reworkContinents(const CrustMap& map, Lithosphere& crust) {
    wearMountains(crust);
    for (Cell cell = 0; cell < map.parcel.size(); ++cell) {
        const Parcel& parcel = crust.parcels[map.parcel[cell]];
        if (!parcel.continental() && parcel.thickness_km >= kMatureArcKm &&
            parcel.plate != kNoLabel) {
            makeContinent(cell, map, crust);
        }
    }
    buildMargins(map, crust);
}

double lightRockOf(const Lithosphere& crust) {
    double rock = crust.sediment + crust.in_mantle;
    for (const Parcel& parcel : crust.parcels) {
        rock += parcel.plate == kNoLabel ? 0 : parcel.lightRock();
    }
    return rock;
}

} // namespace craton::drift
