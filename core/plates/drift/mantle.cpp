#include "core/plates/drift/mantle.h"

#include "core/sphere/filters.h"

#include <Eigen/LU>
#include <map>

namespace craton::drift {
namespace {

/// A slab pulls until it has sunk into the lower mantle.
constexpr double kSlabMyr = 50;
/// Old floor pulls before it sinks, with about the weight that it will have as a slab.
constexpr double kFounderingShare = 1.1;
constexpr double kWarmingMyr = 180;
/// The push of the hottest mantle, as a weight in tonnes a square metre.
constexpr double kHeatTonnes = 18000;
constexpr double kFlowReachRad = 0.4;
constexpr double kBlanketReachRad = 0.3;
/// The cover of continent, beyond about the globe's mean, at which the mantle starts to warm.
constexpr double kWarmCover = 0.15;

/// A spinning planet tips its heavy continents towards its equator. A push away from the poles, as
/// a share of the typical flow, stands in for that.
constexpr double kPolarFlight = 1.1;

/// The planet's heat sets the plates' root mean square speed. Earth's is a little lower.
constexpr double kTypicalMmPerYr = 50;
/// A plate takes up a new motion over about this long.
constexpr double kResponseMyr = 15;
/// A continent's deep keel adds this much to the drag of sea floor.
constexpr double kKeelDrag = 2;
/// Where continents touch, each cell of the contact grips like this much plate.
constexpr double kGripSr = 0.022;
/// A rift creeps for tens of millions of years before it lets go.
constexpr double kRiftGripSr = 0.11;
constexpr double kRiftingMyr = 45;

Eigen::Matrix3d dragAt(const Vec3& point) {
    return Eigen::Matrix3d::Identity() - point * point.transpose();
}

/// The drag between each pair of plates whose continents touch, entered both ways round.
using Grips = std::map<std::pair<Label, Label>, Eigen::Matrix3d>;

Grips gripsOf(const CrustMap& map, const Lithosphere& crust) {
    const Mesh& mesh = Mesh::get();
    const auto ashore = [&](const Vec3f& point) {
        return crust.parcels[map.parcel[mesh.cellAt(point)]].continental();
    };
    Grips grips;
    for (Cell cell = 0; cell < map.plate.size(); ++cell) {
        for (const Cell next : mesh.neighbours[cell]) {
            if (map.plate[next] == map.plate[cell]) {
                continue;
            }
            const Raft& own = crust.rafts[map.plate[cell]];
            const Raft& other = crust.rafts[map.plate[next]];
            const bool rifting =
                crust.myr - std::min(own.formed_myr, other.formed_myr) < kRiftingMyr;
            // Stretched crust still spans a young rift when it is some cells wide.
            const Vec3f back = (mesh.centre[cell] - mesh.centre[next]) * (rifting ? 1.0F : 0.0F);
            if (ashore(mesh.centre[cell] + back) && ashore(mesh.centre[next] - back)) {
                grips.try_emplace({map.plate[cell], map.plate[next]}, Eigen::Matrix3d::Zero())
                    .first->second +=
                    (rifting ? kRiftGripSr : kGripSr) * dragAt(mesh.centre[cell].cast<double>());
            }
        }
    }
    return grips;
}

/// The rafts' spins in the flow's unit, with the grip of their continents on each other.
std::vector<Vec3> balanceTorques(const Mantle& mantle, const CrustMap& map,
                                 const Lithosphere& crust) {
    const std::size_t count = crust.rafts.size();
    std::vector<MeanFlow> flows(count);
    for (const Mantle::Sample& sample : mantle.samples()) {
        flows[map.plate[sample.fine_cell]].add(sample);
    }
    const Grips grips = gripsOf(map, crust);
    std::vector<Vec3> spins(count, Vec3::Zero());
    for (int sweep = 0; sweep < 20; ++sweep) {
        for (std::size_t plate = 0; plate < count; ++plate) {
            Eigen::Matrix3d drag = flows[plate].steadyDrag();
            Vec3 torque = flows[plate].torque;
            for (const auto& [pair, grip] : grips) {
                if (pair.first == static_cast<Label>(plate)) {
                    drag += grip;
                    torque += grip * spins[pair.second];
                }
            }
            spins[plate] = drag.inverse() * torque;
        }
    }
    return spins;
}

void extend(Track& track, const Vec3& spin) {
    if (static_cast<double>(track.size()) * kEpochMyr > kMemoryMyr) {
        track.erase(track.begin());
    }
    track.push_back(spin);
}

} // namespace

Mantle::Mantle()
    : grid_(kGridSize / 4), coarse_(Mesh::get().grid), neighbours_(grid_), samples_(grid_),
      slab_(grid_), blanket_(grid_), potential_(grid_) {
    const Grid& fine = coarse_.grid();
    for (Cell cell = 0; cell < fine.cellCount(); ++cell) {
        coarse_[cell] = grid_.cellAt(fine.place(cell));
    }
    for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
        neighbours_[cell] = grid_.neighbours(cell);
        samples_[cell] = {grid_.centre(cell), grid_.area(cell), fine.cellAt(grid_.place(cell))};
    }
}

void Mantle::sampleCrust(const Lithosphere& crust, const CrustMap& map) {
    constexpr double kShare = 1.0 / 16;
    for (Sample& sample : samples_.values()) {
        sample.continent = sample.craton = sample.floor_age_myr = 0;
    }
    for (Cell cell = 0; cell < coarse_.size(); ++cell) {
        const Parcel& parcel = crust.parcels[map.parcel[cell]];
        Sample& sample = samples_[coarse_[cell]];
        if (parcel.continental()) {
            sample.continent += kShare;
            sample.craton += kShare * cratonOf(parcel, crust.myr);
        } else {
            sample.floor_age_myr += kShare * (crust.myr - parcel.formed_myr);
        }
    }
    for (Sample& sample : samples_.values()) {
        sample.floor_age_myr /= std::max(kShare, 1 - sample.continent);
    }
}

void Mantle::spread(const Field<double>& source, double reach_rad, Field<float>& potential) const {
    // Over-relaxed sweeps, which start from the last epoch's answer.
    constexpr int kSweeps = 24;
    constexpr double kOverRelaxation = 1.6;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
        for (Cell k = 0; k < grid_.cellCount(); ++k) {
            const Cell cell = sweep % 2 == 0 ? k : grid_.cellCount() - 1 - k;
            const auto [a, b, c, d] = neighbours_[cell];
            const double own = samples_[cell].area_sr / square(reach_rad);
            const double round = potential[a] + potential[b] + potential[c] + potential[d];
            potential[cell] = static_cast<float>(mix<double>(
                potential[cell], (round + own * source[cell]) / (4 + own), kOverRelaxation));
        }
    }
}

void Mantle::convect(const Lithosphere& crust, const CrustMap& map) {
    sampleCrust(crust, map);
    Field<double> source(grid_);
    double land = 0;
    for (Cell cell = 0; cell < source.size(); ++cell) {
        source[cell] = samples_[cell].continent;
        land += samples_[cell].continent * samples_[cell].area_sr / (4 * kPi);
    }
    spread(source, kBlanketReachRad, blanket_);

    // Only a continent that holds much of the world's land is blanket enough.
    const double warm = kWarmCover + 0.85 * land;
    double mean = 0;
    for (Cell cell = 0; cell < source.size(); ++cell) {
        Sample& sample = samples_[cell];
        sample.heat = mix(sample.heat, smoothstep(warm, warm + 0.35, blanket_[cell]),
                          kEpochMyr / kWarmingMyr);
        const Parcel floor{.formed_myr = static_cast<float>(-sample.floor_age_myr)};
        source[cell] = slab_[cell] / sample.area_sr - kHeatTonnes * sample.heat +
                       kFounderingShare * (1 - sample.continent) * excessWeight(floor, 0);
        mean += source[cell] * sample.area_sr / (4 * kPi);
        slab_[cell] *= 1 - kEpochMyr / kSlabMyr;
    }
    for (double& value : source.values()) {
        value -= mean;
    }
    spread(source, kFlowReachRad, potential_);

    double power = 1e-12;
    for (Cell cell = 0; cell < source.size(); ++cell) {
        samples_[cell].flow = gradient(potential_, cell);
        power += samples_[cell].flow.squaredNorm() * samples_[cell].area_sr / (4 * kPi);
    }
    for (Sample& sample : samples_.values()) {
        sample.flow /= std::sqrt(power);
        const double z = sample.at.z();
        sample.flow -=
            northAt(sample.at) *
            std::copysign(kPolarFlight * sample.continent * smoothstep(0.55, 0.85, std::abs(z)), z);
    }
}

void MeanFlow::add(const Mantle::Sample& sample) {
    drag += dragAt(sample.at) * (sample.area_sr * (1 + kKeelDrag * sample.continent));
    torque += sample.at.cross(sample.flow) * sample.area_sr;
    area_sr += sample.area_sr;
}

Eigen::Matrix3d MeanFlow::steadyDrag() const {
    return drag + Eigen::Matrix3d::Identity() * (0.03 * area_sr + 1e-3);
}

Vec3 MeanFlow::spin() const {
    return steadyDrag().inverse() * torque;
}

void drivePlates(const Mantle& mantle, const CrustMap& map, Lithosphere& crust) {
    const std::vector<Vec3> spins = balanceTorques(mantle, map, crust);
    double power = 1e-12;
    for (const Mantle::Sample& sample : mantle.samples()) {
        power += spins[map.plate[sample.fine_cell]].cross(sample.at).squaredNorm() * sample.area_sr;
    }
    // A lid that is nearly one piece stays slow, and is not whipped up to the typical speed.
    const double scale =
        kTypicalMmPerYr * crust.mm_per_yr / std::max(0.3, std::sqrt(power / (4 * kPi)));
    const double fastest = kFastestMmPerYr * crust.mm_per_yr;
    for (std::size_t plate = 0; plate < spins.size(); ++plate) {
        Raft& raft = crust.rafts[plate];
        const Vec3 spin = mix<Vec3>(raft.spin(), spins[plate] * scale, kEpochMyr / kResponseMyr);
        extend(raft.track, spin * (fastest / std::max(fastest, spin.norm())));
    }
    for (Terrane& terrane : crust.terranes) {
        if (terrane.area_sr > 0) {
            extend(terrane.track, crust.rafts[terrane.plate].spin());
        }
    }
}

} // namespace craton::drift
