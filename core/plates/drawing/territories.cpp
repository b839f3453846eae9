#include "core/plates/drawing/territories.h"

#include "core/plates/outlines.h"
#include "core/sphere/distance.h"
#include "core/sphere/filters.h"

namespace craton {
namespace {

/// From the coast to the trench, as off Chile.
constexpr double kForearcKm = 180;
/// A trench spans the bays that are narrower than about twice this.
constexpr double kHullKm = 380;
/// The wake widens on each side by this share of its length.
constexpr double kWakeSpread = 0.36;
constexpr int kWakeSteps = 10;
/// A strip of ocean that is narrower than this is no plate.
constexpr double kNarrowestOceanKm = 450;

constexpr double kIslandRoomKm = 380;

constexpr int kTriedSeeds = 400;
constexpr double kClosestSeedsRad = 0.3;

/// What an ocean's motion is fitted to, in mm a year against the carrier.
constexpr double kSinkingMmPerYr = 68;
constexpr double kSpreadingMmPerYr = 35;
/// A slab's pull outweighs a ridge's push (Forsyth and Uyeda 1975).
constexpr double kSlabWeight = 6;
/// The weight of an ocean's own heading, as a number of points along its edge.
constexpr double kWhimWeight = 25;

double radiusKm(const Carrier& carrier) {
    return std::sqrt(carrier.area_km2 / kPi);
}

/// Below `kForearcKm` on the carrier's plate.
Field<float> beyondWakeKm(const Lands& lands, const Carrier& carrier,
                          const Field<float>& offshore_km) {
    const Grid& grid = offshore_km.grid();
    const Field<float> rounded_km = blur(offshore_km, kHullKm / lands.radius_km);
    // History rounds a boundary's corners, so a cape needs more room than a straight coast.
    const auto hull_km = tabulate<float>(grid, [&](Cell cell) {
        const double convex_km = rounded_km[cell] - offshore_km[cell];
        return convex_km > 0 ? offshore_km[cell] - 0.7 * convex_km : rounded_km[cell];
    });

    const double wake_km =
        std::max(carrier.wake_km, std::min(2400.0, 1100 + 0.5 * radiusKm(carrier)));
    const double step_km = wake_km / kWakeSteps;
    const Rotation forward = rotationBy(carrier.centre.cross(carrier.velocity()).normalized() *
                                        (step_km / lands.radius_km));
    return tabulate<float>(grid, [&](Cell cell, Vec3 point) {
        double least_km = hull_km[cell];
        if (least_km < (1.1 + kWakeSpread) * wake_km) {
            for (int step = 1; step <= kWakeSteps; ++step) {
                point = forward * point;
                least_km = std::min(least_km, hull_km.at(point) - kWakeSpread * step * step_km);
            }
        }
        return least_km;
    });
}

/// Where two claim the same sea, the nearer has it. `kNoLabel` is what none claims.
Field<Label> carriersClaims(const Lands& lands, std::span<const Carrier> carriers) {
    const Grid& grid = lands.grid();
    Field<Label> plate(grid, kNoLabel);
    Field<float> nearest_km(grid, std::numeric_limits<float>::max());
    for (Label index = 0; index < static_cast<Label>(carriers.size()); ++index) {
        const Field<float> offshore_km = offshoreKm(lands, carriers[index]);
        const Field<float> beyond_km = beyondWakeKm(lands, carriers[index], offshore_km);
        forEachCell(grid, [&](Cell cell) {
            const Stencil stencil = offshore_km.grid().stencil(grid.place(cell));
            if (beyond_km.at(stencil) < kForearcKm && offshore_km.at(stencil) < nearest_km[cell]) {
                nearest_km[cell] = offshore_km.at(stencil);
                plate[cell] = index;
            }
        });
    }
    for (Label index = 0; index < static_cast<Label>(carriers.size()); ++index) {
        for (const Cell cell : carriers[index].cells) {
            plate[cell] = index;
        }
    }
    return plate;
}

Field<Flag> openOcean(const Lands& lands, const Field<Label>& plate) {
    const Grid& grid = lands.grid();
    const Field<float> room =
        blur(tabulate<float>(grid, [&](Cell cell) { return plate[cell] == kNoLabel; }),
             kNarrowestOceanKm / lands.radius_km);
    return tabulate<Flag>(grid,
                          [&](Cell cell) { return plate[cell] == kNoLabel && room[cell] > 0.38; });
}

/// One in front of each carrier, so that every trench has a plate that can sink in it, and the rest
/// where there is most room.
std::vector<Vec3> oceanSeeds(Key key, const Lands& lands, std::span<const Carrier> carriers,
                             const Field<Flag>& open, int count) {
    std::vector<Vec3> candidates;
    for (int attempt = 0; attempt < kTriedSeeds; ++attempt) {
        const Cell cell = open.grid().cellAt(key(attempt).point());
        if (open[cell] != 0) {
            candidates.push_back(open.grid().centre(cell));
        }
    }
    std::vector<Vec3> seeds;
    const auto room = [&](const Vec3& point) {
        double angle = kPi;
        for (const Vec3& seed : seeds) {
            angle = std::min(angle, angleBetween(seed, point));
        }
        return angle;
    };
    while (std::ssize(seeds) < count && !candidates.empty()) {
        if (seeds.size() < carriers.size() && !carriers[seeds.size()].velocity().isZero(0)) {
            const Carrier& carrier = carriers[seeds.size()];
            const Vec3 ahead = travel(carrier.centre, carrier.velocity().normalized(),
                                      (radiusKm(carrier) + 1600) / lands.radius_km);
            seeds.push_back(*std::ranges::max_element(
                candidates, {}, [&](const Vec3& point) { return point.dot(ahead); }));
        } else {
            seeds.push_back(*std::ranges::max_element(candidates, {}, room));
        }
        std::erase_if(candidates, [&](const Vec3& point) {
            return angleBetween(point, seeds.back()) < kClosestSeedsRad;
        });
    }
    return seeds;
}

void shareOutOceans(Key key, const Field<Flag>& open, std::span<const Vec3> seeds, Plates& plates) {
    const auto first = static_cast<Label>(plates.plates.size());
    const Warp warp(key("warp"), 0.2, 1.3, 0.5);
    std::vector<Vec3> warped;
    for (const Vec3& seed : seeds) {
        plates.plates.push_back({.centre = seed});
        warped.push_back(warp(seed));
    }
    forEachCell(open.grid(), [&](Cell cell, const Vec3& point) {
        if (open[cell] != 0 && !seeds.empty()) {
            const Vec3 there = warp(point);
            const auto nearest = std::ranges::min_element(
                warped, {}, [&](const Vec3& seed) { return (seed - there).squaredNorm(); });
            plates.plate[cell] = static_cast<Label>(first + (nearest - warped.begin()));
        }
    });
}

/// No boundary runs through an island that has no plate of its own. It takes the sea round it to
/// the plate at its middle.
void keepIslandsWhole(const Lands& lands, std::span<const Carrier> carriers, Field<Label>& plate) {
    const Grid& grid = lands.grid();
    Field<Label> wanted(grid, kNoLabel);
    for (const Landmass& mass : lands.masses) {
        for (const Cell cell : mass.cells) {
            wanted[cell] = plate.nearest(mass.centre);
        }
    }
    const Nearest land =
        nearestCell(tabulate<Flag>(grid, [&](Cell cell) { return wanted[cell] != kNoLabel; }),
                    kIslandRoomKm / lands.radius_km);
    for (const Carrier& carrier : carriers) {
        for (const Cell cell : carrier.cells) {
            wanted[cell] = kNoLabel;
        }
    }
    forEachCell(grid, [&](Cell cell) {
        if (land.source[cell] >= 0 && wanted[land.source[cell]] != kNoLabel) {
            plate[cell] = wanted[land.source[cell]];
        }
    });
}

/// Fits one spin to velocities that are wanted at many points, by least squares.
class SpinFit {
public:
    void want(const Vec3& point, const Vec3& velocity, double weight) {
        inertia_ += (Eigen::Matrix3d::Identity() - point * point.transpose()) * weight;
        torque_ += point.cross(velocity) * weight;
    }
    Vec3 spin() const { return inertia_.inverse() * torque_; }

private:
    /// The mantle's drag keeps a plate from spinning on the spot.
    Eigen::Matrix3d inertia_ = Eigen::Matrix3d::Identity() * kWhimWeight / 4;
    Vec3 torque_ = Vec3::Zero();
};

void moveOceans(Key key, const Lands& lands, int carriers, Plates& plates) {
    const double per_mm = 1 / lands.radius_km;
    std::vector<SpinFit> fits(plates.plates.size());
    for (const Border& border : traceBorders(plates.plate)) {
        if (border.left >= carriers || border.right < carriers) {
            continue;
        }
        const Polyline line = smoothed(border.points, 5, border.closed);
        for (int k = 0; k < std::ssize(line); ++k) {
            const Vec3 seaward = -leftOf(line, k);
            const Vec3 carried = plates.plates[border.left].velocityAt(line[k]);
            const double leading = carried.normalized().dot(seaward);
            const double opening = leading > 0 ? -kSinkingMmPerYr : kSpreadingMmPerYr;
            fits[border.right].want(line[k], carried + seaward * (opening * per_mm),
                                    square(leading) * (leading > 0 ? kSlabWeight : 1));
        }
    }
    for (int index = carriers; index < std::ssize(plates.plates); ++index) {
        Plate& plate = plates.plates[index];
        const Vec3 whim = key(index).direction(plate.centre) * key(index)("speed").uniform(55, 95);
        fits[index].want(plate.centre, whim * per_mm, kWhimWeight);
        plate.spin_rad_per_myr = fits[index].spin();
    }
}

} // namespace

void claimTerritories(Key key, const Lands& lands, std::span<const Carrier> carriers, int oceans,
                      Plates& plates) {
    for (const Carrier& carrier : carriers) {
        plates.plates.push_back(
            {.centre = carrier.centre, .spin_rad_per_myr = carrier.spin_rad_per_myr});
    }
    plates.plate = carriersClaims(lands, carriers);
    const Field<Flag> open = openOcean(lands, plates.plate);
    shareOutOceans(key, open, oceanSeeds(key("seeds"), lands, carriers, open, oceans), plates);
    fillFromNearest(plates.plate);
    keepIslandsWhole(lands, carriers, plates.plate);
    dropExclaves(plates.plate, plates.plates);
    moveOceans(key("motion"), lands, static_cast<int>(carriers.size()), plates);
}

} // namespace craton
