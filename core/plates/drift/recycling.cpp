#include "core/plates/drift/recycling.h"

#include "core/sphere/noise.h"

#include <utility>

namespace craton::drift {
namespace {

/// A new parcel keeps `kParcelReachCells` from the old ones, so it stands for more than a cell.
constexpr float kCellsInNewParcel = 1.14F;
/// The crust that an arc gains for the floor that sinks under it, while the mantle is as rich as
/// it was at the start.
constexpr double kArcYieldKm = 2.2;
/// Under a continent, the trench scrapes away most of what the arc adds.
constexpr double kContinentalArcShare = 0.4;

/// The parcel nearest to a cell, among those that show round it; or -1.
int nearestRound(const Lithosphere& crust, const Field<std::int32_t>& shown, Cell cell) {
    const Mesh& mesh = Mesh::get();
    // Plates take turns at close calls, or one could win every cell of a narrow gap for ever.
    const bool even_step = static_cast<int>(crust.myr / kStepMyr) % 2 == 0;
    int nearest = -1;
    float closest = 4;
    for (const Cell next : mesh.ring[cell]) {
        if (shown[next] >= 0) {
            const Parcel& parcel = crust.parcels[shown[next]];
            const float distance = (parcel.at - mesh.centre[cell]).squaredNorm();
            float handicap = 1;
            if (nearest >= 0 && parcel.plate != crust.parcels[nearest].plate) {
                handicap = (parcel.plate < crust.parcels[nearest].plate) == even_step ? 0.5F : 2;
            }
            if (handicap * distance < closest) {
                closest = distance;
                nearest = shown[next];
            }
        }
    }
    return nearest;
}

/// Melt rises from a slab into the crust at the trench and a little further on.
void feedArc(const Parcel& slab, Cell trench, const Noise& vigour, const CrustMap& map,
             Mantle& mantle, Lithosphere& crust) {
    const Mesh& mesh = Mesh::get();
    const Vec3 at = slab.at.cast<double>();
    const Vec3 onward =
        (crust.rafts[slab.plate].spin() - crust.rafts[map.plate[trench]].spin()).cross(at);
    const auto ahead = [&](double cells) {
        return mesh.cellAt((at + onward.normalized() * cells * mesh.grid.spacing()).cast<float>());
    };
    mantle.receiveSlab(ahead(2), std::max(0.0F, excessWeight(slab, crust.myr)) * slab.area_sr);

    const double melt = kArcYieldKm * slab.area_sr * crust.in_mantle / crust.first_in_mantle *
                        std::clamp(1 + 2 * vigour(at), 0.0, 2.0);
    for (const Cell cell : {trench, ahead(0.7), ahead(1.4)}) {
        Parcel& arc = crust.parcels[map.parcel[cell]];
        if (arc.plate == map.plate[trench]) {
            const double before = arc.lightRock();
            arc.thickness_km += static_cast<float>(
                melt / 3 * (arc.continental() ? kContinentalArcShare : 1) / arc.area_sr);
            crust.in_mantle -= arc.lightRock() - before;
        }
    }
}

} // namespace

void moveCrust(double myr, Lithosphere& crust) {
    std::erase_if(crust.parcels, [](const Parcel& parcel) { return parcel.plate == kNoLabel; });
    std::vector<Eigen::Matrix3f> turns;
    turns.reserve(crust.rafts.size());
    for (const Raft& raft : crust.rafts) {
        turns.emplace_back(rotationBy(raft.spin() * myr).toRotationMatrix().cast<float>());
    }
    for (Parcel& parcel : crust.parcels) {
        const Vec3f moved = turns[parcel.plate] * parcel.at;
        // One Newton step keeps it on the sphere.
        parcel.at = moved * (1.5F - 0.5F * moved.squaredNorm());
    }
    for (Mark& mark : crust.marks) {
        if (mark.terrane != kNoLabel) {
            mark.at = rotationBy(crust.terranes[mark.terrane].track.back() * myr) * mark.at;
        }
    }
    crust.myr += myr;
}

void spreadRidges(Lithosphere& crust, CrustMap& map) {
    const Mesh& mesh = Mesh::get();
    std::vector<Cell> gaps;
    for (Cell cell = 0; cell < map.parcel.size(); ++cell) {
        if (map.parcel[cell] < 0) {
            gaps.push_back(cell);
        }
    }
    // The old parcels' claims spread inwards a ring at a time, so both plates gain alike.
    std::vector<std::pair<Cell, int>> claims;
    for (std::vector<Cell> open = gaps; !open.empty();) {
        claims.clear();
        for (const Cell cell : open) {
            claims.emplace_back(cell, nearestRound(crust, map.parcel, cell));
        }
        for (const auto& [cell, parcel] : claims) {
            map.parcel[cell] = parcel;
        }
        std::erase_if(open, [&](Cell cell) { return map.parcel[cell] >= 0; });
    }
    for (const Cell cell : gaps) {
        map.plate[cell] = crust.parcels[map.parcel[cell]].plate;
        map.parcel[cell] = static_cast<int>(crust.parcels.size());
        map.footprints.push_back({cell, cell, cell, cell});
        crust.parcels.push_back({.at = mesh.centre[cell],
                                 .area_sr = kCellsInNewParcel * mesh.area_sr[cell],
                                 .formed_myr = static_cast<float>(crust.myr),
                                 .plate = map.plate[cell]});
    }
}

void bury(Parcel& parcel, Parcel& above, Lithosphere& crust) {
    double left = parcel.lightRock();
    if (above.continental() && above.plate != kNoLabel) {
        // An arc's thick crust is scraped off onto the continent too.
        const double before = above.lightRock();
        above.thickness_km += static_cast<float>(left / above.area_sr);
        left -= above.lightRock() - before;
        if (parcel.continental()) {
            crust.terranes[parcel.terrane].crushed_sr += parcel.area_sr;
            crust.terranes[above.terrane].crushed_sr += parcel.area_sr;
            crust.collisions.emplace_back(parcel.terrane, above.terrane);
        }
    }
    crust.in_mantle += left;
    parcel.plate = kNoLabel;
}

void consumeOverlaps(const CrustMap& map, Mantle& mantle, Lithosphere& crust) {
    // Arcs are strong in some stretches and starved in others, for a few hundred million years.
    const Noise vigour(crust.key("arcs")(static_cast<int>(crust.myr / 250)), 0.45, 0.15, 0.7);
    for (std::size_t index = 0; index < crust.parcels.size(); ++index) {
        Parcel& parcel = crust.parcels[index];
        const auto& cells = map.footprints[index];
        if (std::ranges::any_of(cells,
                                [&](Cell cell) { return map.plate[cell] == parcel.plate; }) ||
            std::cmp_equal(map.parcel[cells[0]], index)) {
            continue;
        }
        if (!parcel.continental()) {
            feedArc(parcel, cells[0], vigour, map, mantle, crust);
        }
        bury(parcel, crust.parcels[map.parcel[cells[0]]], crust);
    }
}

} // namespace craton::drift
