#include "core/plates/drift/segmentation.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"

#include <map>

namespace craton::drift {
namespace {

constexpr int kTrialCuts = 48;
constexpr double kSmallestHalfSr = 0.12;
/// Half the width of the band along a cut whose strength counts.
constexpr double kBandRad = 0.07;
/// Even the oldest floor takes some breaking.
constexpr double kLeastStrength = 0.15;
/// The strain for each unit of strength at which a plate breaks, with as many plates as wanted.
constexpr double kBreakingStrain = 0.13;
/// How far a rift through a continent follows provinces, and not the terranes within them.
constexpr double kSutureShare = 0.7;

/// A small circle across a plate.
struct Cut {
    Label plate = kNoLabel;
    Vec3 normal = Vec3::UnitZ();
    /// A point on it.
    Vec3 through = Vec3::UnitX();
    double strain = 0;
    bool opens = false;

    double sideOf(const Vec3& point) const { return normal.dot(point - through); }
};

/// A cold craton is hard to rift, and a hot continent is not. Young floor tears easily, but only
/// old floor will sink.
double strengthOf(const Mantle::Sample& sample, bool opening) {
    const double land = opening ? (1.3 + sample.craton) * (1 - 0.8 * sample.heat) : 6;
    const double sea = opening ? mix(0.8, 2.2, smoothstep(20, 120, sample.floor_age_myr))
                               : mix(4.0, 0.0, smoothstep(20, 150, sample.floor_age_myr));
    return mix(sea, land, sample.continent);
}

/// Sets the strain: how much better two mean flows fit than one, for the strength along the cut.
void tryCut(const std::vector<const Mantle::Sample*>& samples, const MeanFlow& whole, Cut& cut) {
    MeanFlow ahead;
    for (const Mantle::Sample* sample : samples) {
        if (cut.sideOf(sample->at) > 0) {
            ahead.add(*sample);
        }
    }
    const MeanFlow behind{whole.drag - ahead.drag, whole.torque - ahead.torque,
                          whole.area_sr - ahead.area_sr};
    if (std::min(ahead.area_sr, behind.area_sr) < kSmallestHalfSr) {
        return;
    }
    const Vec3 parting = ahead.spin() - behind.spin();
    double strength = kLeastStrength;
    double opening = 0;
    for (const Mantle::Sample* sample : samples) {
        if (std::abs(cut.sideOf(sample->at)) < kBandRad) {
            const double rate = parting.cross(sample->at).dot(cut.normal);
            strength += strengthOf(*sample, rate > 0) * sample->area_sr / (2 * kBandRad);
            opening += rate;
        }
    }
    const double gain = ahead.spin().dot(ahead.torque) + behind.spin().dot(behind.torque) -
                        whole.spin().dot(whole.torque);
    // A wide plate gathers the pull of all its floor onto one line.
    cut.strain = gain / strength * whole.area_sr;
    cut.opens = opening > 0;
}

Cut mostStrainedCut(const Mantle& mantle, const Lithosphere& crust, const CrustMap& map) {
    std::vector<std::vector<const Mantle::Sample*>> samples(crust.rafts.size());
    std::vector<MeanFlow> flows(crust.rafts.size());
    for (const Mantle::Sample& sample : mantle.samples()) {
        samples[map.plate[sample.fine_cell]].push_back(&sample);
        flows[map.plate[sample.fine_cell]].add(sample);
    }
    Cut best;
    for (int trial = 0; trial < kTrialCuts; ++trial) {
        const Key key = crust.keyNow("cuts")(trial);
        const Cell cell = Mesh::get().cellAt(key("at").point().cast<float>());
        const Vec3 at = Mesh::get().grid.centre(cell);
        const Vec3 normal = key("heading").direction(at) + at * key("bend").uniform(-0.9, 0.9);
        Cut cut{map.plate[cell], normal.normalized(), at};
        tryCut(samples[cut.plate], flows[cut.plate], cut);
        best = cut.strain > best.strain ? cut : best;
    }
    return best;
}

/// Each terrane's side of the cut, drawn towards that of its province's heart, so that a rift
/// swerves to follow the sutures.
std::vector<double> sidesOfTerranes(const Cut& cut, const Noise& wander, const Lithosphere& crust) {
    std::map<int, Vec3> hearts;
    for (const Terrane& terrane : crust.terranes) {
        if (terrane.plate == cut.plate) {
            hearts.try_emplace(terrane.province, Vec3::Zero()).first->second +=
                terrane.centre * terrane.area_sr;
        }
    }
    std::vector<double> sides;
    for (const Terrane& terrane : crust.terranes) {
        const bool cut_through = terrane.plate == cut.plate && terrane.area_sr > 0;
        const Vec3 at = cut_through ? mix<Vec3>(terrane.centre,
                                                hearts[terrane.province].normalized(), kSutureShare)
                                    : terrane.centre;
        sides.push_back(cut.sideOf(at) + 0.12 * wander(at));
    }
    return sides;
}

/// Moves what lies ahead of the cut to a new plate.
void breakPlate(const Cut& cut, Lithosphere& crust, CrustMap& map) {
    const Mesh& mesh = Mesh::get();
    const Noise wander(crust.keyNow("wander"), 0.9, 0.4);
    const std::vector<double> sides = sidesOfTerranes(cut, wander, crust);
    crust.rafts[cut.plate].formed_myr = crust.myr;
    const Label fresh = enrol(crust.rafts, crust.rafts[cut.plate]);

    // The continents' choice carries on out to sea, so that the cut meets the rift at the coast.
    const Field<float> lean =
        blur(tabulate<float>(mesh.grid,
                             [&](Cell cell) {
                                 const Label terrane = crust.parcels[map.parcel[cell]].terrane;
                                 return terrane == kNoLabel || map.plate[cell] != cut.plate
                                            ? 0
                                            : std::copysign(0.6, sides[terrane]);
                             }),
             0.06);
    forEachCell(mesh.grid, [&](Cell cell, const Vec3& point) {
        if (map.plate[cell] == cut.plate &&
            cut.sideOf(point) + 0.12 * wander(point) + lean[cell] > 0) {
            map.plate[cell] = fresh;
        }
    });

    std::map<int, int> renamed;
    Mark mark{EventKind::Breakup, crust.myr};
    double nearest = 0.15;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        Terrane& terrane = crust.terranes[index];
        if (terrane.plate != cut.plate || terrane.area_sr == 0 || sides[index] <= 0) {
            continue;
        }
        terrane.plate = fresh;
        // A province that is torn in two becomes two.
        const auto [entry, added] = renamed.try_emplace(terrane.province, crust.provinces);
        crust.provinces += added ? 1 : 0;
        terrane.province = entry->second;
        if (sides[index] < nearest) {
            nearest = sides[index];
            mark.at = terrane.centre;
            mark.terrane = static_cast<Label>(index);
        }
    }
    if (cut.opens && mark.terrane != kNoLabel) {
        crust.marks.push_back(mark);
    }
    followTerranes(crust, map);
}

} // namespace

void splitStrainedPlate(const Mantle& mantle, int wanted_plates, Lithosphere& crust,
                        CrustMap& map) {
    const int plates = countPlates(crust);
    if (plates >= kMostPlates) {
        return;
    }
    const double crowding = static_cast<double>(plates) / wanted_plates;
    const Cut cut = mostStrainedCut(mantle, crust, map);
    if (cut.strain > (plates <= kFewestPlates ? 0 : kBreakingStrain * square(square(crowding)))) {
        breakPlate(cut, crust, map);
    }
}

} // namespace craton::drift
