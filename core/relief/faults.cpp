#include "core/relief/faults.h"

#include "core/sphere/noise.h"
#include "core/sphere/sweep.h"

namespace craton {
namespace {

/// A cell beside a line, in kilometres.
struct FaultSite {
    Cell cell;
    double across_km;
    double along_km;
    double from_end_km;
    double index;
    /// The noises that every fault has, and then this fault's own.
    double detail;
    double vigour;
    std::array<double, 3> own;
};

/// The ground along one line, and what is done to each of its cells.
struct Fault {
    Swath swath;
    std::vector<Noise> own;
    std::function<void(const FaultSite&)> shape;
};

/// Collects the faults, and then cuts them a block at a time, in the order given.
class FaultCutter {
public:
    FaultCutter(Key key, const Setting& setting, double planet_km, Relief& relief)
        : key_(key), setting_(setting), relief_(relief), grid_(relief.height_m.grid()),
          km_(1 / planet_km), cell_km_(relief.height_m.grid().spacing() * planet_km),
          detail_(noise("detail", 260, 0, 0.62)), vigour_(noise("vigour", 900, 200, 0.6)) {}

    void raiseIslandArc(const Boundary& boundary) {
        std::vector<Noise> own{noise("maturity", 3600, 800, 0.6), noise("breadth", 1100, 130, 0.6),
                               noise("remnant", 4200, 1000, 0.5)};
        beside(boundary.points, 900, std::move(own), [this, &boundary](const FaultSite& site) {
            const auto [maturity, breadth, remnant] = site.own;
            if (site.across_km <= 0) {
                return;
            }
            // An arc that is old, or was torn from a continent, has crust enough for islands like
            // Japan.
            const double grown = smoothstep(
                -0.25, 0.55,
                maturity + boundary.began_myr_ago / 400 - 0.3 +
                    0.45 * smoothstep(-1500, -400, setting_.inland_km.at(grid_.place(site.cell))));
            const double crest_m = mix(-1350.0, 480.0, grown) +
                                   mix(520.0, 1150.0, grown) * site.vigour +
                                   mix(300.0, 620.0, grown) * site.detail;
            const double across_km = site.across_km - kIslandArcKm;
            // Its top is broadest where it has kept a piece of the continent.
            const double top_km = 230 * grown * smoothstep(-0.2, 0.7, breadth);
            const double reach =
                (across_km < 0 ? across_km / 215
                               : std::max(0.0, across_km - top_km) / mix(210.0, 300.0, grown)) *
                (1 + 0.3 * site.detail);
            const double taper =
                smoothstep(-60, 160, site.from_end_km) * smoothstep(0, 60, site.across_km);
            // The sea behind an arc has opened lately, so it is shallow, and may hold the arc's old
            // half.
            const double behind =
                bump((site.across_km - 450) / 450) * smoothstep(0, 600, site.from_end_km);
            raiseTo(site.cell, -3300 + 300 * site.detail, 0.7 * behind);
            raiseTo(site.cell, -1200 + 700 * site.detail,
                    bump((site.across_km - 620 + 60 * site.vigour) / 130) * behind * 1.5 *
                        smoothstep(0, 0.3, remnant));
            const double share = smoothstep(1, 0.08, std::abs(reach)) * taper;
            raiseTo(site.cell, crest_m - 2.0 * std::clamp(across_km, 0.0, top_km), share);
            relief_.uplift_m_per_myr[site.cell] += static_cast<float>(350 * grown * square(share));
        });
    }

    void digTrench(const Boundary& boundary) {
        // An old, cold slab sinks steeply, and takes its trench deeper.
        std::vector<float> bottom_m;
        for (int k = 0; k < std::ssize(boundary.points); ++k) {
            const Vec3 seaward =
                (boundary.points[k] - leftOf(boundary.points, k) * 220 * km_).normalized();
            const double pull = smoothstep(-10, 60, boundary.closing_mm_per_yr[k]);
            bottom_m.push_back(
                static_cast<float>(setting_.floor_m.at(seaward) -
                                   pull * (1700 + 12 * setting_.floor_age_myr.at(seaward))));
        }
        beside(boundary.points, 380, {}, [this, bottom_m](const FaultSite& site) {
            float& height_m = relief_.height_m[site.cell];
            const double taper = smoothstep(0, 260, site.from_end_km);
            const double width_km = resolved(site.across_km > 0 ? 85 : 125);
            const double wall =
                square(std::max(0.0, 1 - std::sqrt(square(site.across_km) + 64) / width_km)) * 1.2;
            const double depth_m = valueAt(bottom_m, site.index) + 600 * site.vigour;
            const double submerged = smoothstep(0, -800, height_m);
            height_m +=
                static_cast<float>(taper * submerged *
                                   (std::min(0.0, depth_m - height_m) * std::min(1.0, wall) +
                                    260 * bump((site.across_km + 200) / 180)));
        });
    }

    /// A fast ridge has a crest. A slow one has a valley along it.
    void markRidge(const Boundary& boundary) {
        const double slow =
            smoothstep(-70, -25, boundary.closing_mm_per_yr[boundary.points.size() / 2]);
        beside(boundary.points, 130, {}, [this, slow](const FaultSite& site) {
            const double crest_m = 420 * square(1 - std::abs(site.across_km) / 130) -
                                   800 * slow * narrow(site.across_km, 24);
            addAtSea(site.cell, crest_m * smoothstep(0, 25, site.from_end_km));
        });
    }

    /// A trough, with a ridge on one side, where the fault has ground the rock.
    void markFracture(const Polyline& line, bool fading) {
        beside(line, 60 + 2 * cell_km_, {}, [this, fading](const FaultSite& site) {
            const double fresh =
                fading ? smoothstep(0, 0.5 * (site.along_km + site.from_end_km),
                                    site.along_km > site.from_end_km ? site.from_end_km : 1e9)
                       : 1;
            const double across_km = site.across_km + 9 * site.detail;
            const double shape = 0.6 * narrow(across_km - 30, 30) - narrow(across_km, 26);
            const double size = fresh * std::max(0.2, 1 + 0.9 * site.vigour);
            const float height_m = relief_.height_m[site.cell];
            if (height_m > 0 && !fading) {
                relief_.height_m[site.cell] +=
                    static_cast<float>(size * shape * std::min(300.0, 0.4 * height_m));
                weaken(site.cell, narrow(across_km, 26));
            }
            addAtSea(site.cell,
                     size * shape *
                         std::min(750.0, 4.0 * setting_.floor_hills_m.at(grid_.place(site.cell))));
        });
    }

    /// A valley between raised shoulders. As it widens it sinks, and the sea comes in.
    void openRift(const Boundary& boundary) {
        const Noise stagger = noise("stagger", 620, 140, 0.5);
        beside(boundary.points, 520, {stagger}, [this, &boundary](const FaultSite& site) {
            const double opened_km =
                std::max(0.0, -valueAt(boundary.closing_mm_per_yr, site.index)) *
                boundary.began_myr_ago;
            const double open = smoothstep(150, 1100, opened_km * (1 + 0.5 * site.vigour));
            const double across_km = std::abs(site.across_km + 55 * site.own[0]);
            const double half_km = resolved(mix(38.0, 125.0, open));
            const double valley = smoothstep(half_km, 0.4 * half_km, across_km + 10 * site.detail) *
                                  smoothstep(-100, 60, site.from_end_km);
            const double shoulder = square(std::max(0.0, 1 - std::abs(across_km - half_km) / 330)) *
                                    smoothstep(0, 350, site.from_end_km);
            float& height_m = relief_.height_m[site.cell];
            const double floor_m = std::min<double>(
                height_m, mix(0.45 * height_m - 20, -1150.0, open) + 130 * site.detail);
            const double raised_m =
                height_m + 950 * shoulder * smoothstep(-150, 100, height_m) *
                               std::max(0.1, 1 + 0.8 * site.vigour + 0.5 * site.detail);
            height_m = static_cast<float>(mix(raised_m, floor_m, valley));
            relief_.uplift_m_per_myr[site.cell] +=
                static_cast<float>(mix(160 * shoulder, -220.0, valley));
        });
    }

    void weakenSuture(const Suture& suture) {
        beside(smoothed(suture.points, 1.5), 30 + 1.5 * cell_km_, {},
               [this](const FaultSite& site) {
                   weaken(site.cell, bump(site.across_km / resolved(28)));
                   float& height_m = relief_.height_m[site.cell];
                   height_m -= static_cast<float>(std::clamp(0.16 * height_m, 0.0, 220.0) *
                                                  narrow(site.across_km, 28) *
                                                  std::max(0.0, 0.8 + site.vigour));
               });
    }

    void cutAll() const {
        forEachBlock(grid_, [&](const CellBlock& block) {
            std::vector<Offset> offsets;
            for (const Fault& fault : faults_) {
                fault.swath.addCells(grid_, block, offsets);
                if (!offsets.empty()) {
                    cut(fault, offsets);
                    offsets.clear();
                }
            }
        });
    }

private:
    Noise noise(std::string_view purpose, double longest_km, double shortest_km,
                double gain) const {
        return {key_(purpose), longest_km * km_, std::max(shortest_km, 2.2 * cell_km_) * km_, gain};
    }

    void beside(const Polyline& line, double reach_km, std::vector<Noise> own,
                std::function<void(const FaultSite&)> shape) {
        faults_.push_back(
            {Swath(line, std::min(0.45, reach_km * km_)), std::move(own), std::move(shape)});
    }

    void cut(const Fault& fault, std::span<const Offset> offsets) const {
        std::vector<Vec3> points(offsets.size());
        std::ranges::transform(offsets, points.begin(), &Offset::centre);
        const std::vector<double> detail = detail_.atEach(points);
        const std::vector<double> vigour = vigour_.atEach(points);
        std::vector<std::vector<double>> own(fault.own.size());
        std::ranges::transform(fault.own, own.begin(),
                               [&](const Noise& noise) { return noise.atEach(points); });
        const double length_km = fault.swath.lengthRad() / km_;
        for (std::size_t k = 0; k < offsets.size(); ++k) {
            const Offset& offset = offsets[k];
            const double along_km = offset.along_rad / km_;
            FaultSite site{offset.cell,  offset.across_rad / km_,
                           along_km,     std::min(along_km, length_km - along_km),
                           offset.index, detail[k],
                           vigour[k]};
            for (std::size_t index = 0; index < own.size(); ++index) {
                site.own[index] = own[index][k];
            }
            fault.shape(site);
        }
    }

    /// A half width that this grid can show.
    double resolved(double half_km) const {
        return std::sqrt(square(half_km) + square(1.1 * cell_km_));
    }

    /// A hump that a coarse grid shows wider and lower, with the same volume.
    double narrow(double across_km, double half_km) const {
        return bump(across_km / resolved(half_km)) * half_km / resolved(half_km);
    }

    void raiseTo(Cell cell, double target_m, double share) {
        float& height_m = relief_.height_m[cell];
        height_m += static_cast<float>(std::max(0.0, target_m - height_m) * std::min(share, 1.0));
    }

    void addAtSea(Cell cell, double change_m) {
        relief_.height_m[cell] +=
            static_cast<float>(change_m * smoothstep(-600, -2400, relief_.height_m[cell]));
    }

    void weaken(Cell cell, double share) {
        relief_.hardness[cell] =
            static_cast<float>(mix<double>(relief_.hardness[cell], 0.3, share));
    }

    Key key_;
    const Setting& setting_;
    Relief& relief_;
    Grid grid_;
    double km_;
    double cell_km_;
    Noise detail_;
    Noise vigour_;
    std::vector<Fault> faults_;
};

} // namespace

void cutFaults(Key key, const Setting& setting, const History& history, double planet_radius_km,
               Relief& relief) {
    FaultCutter cutter(key, setting, planet_radius_km, relief);
    for (const Suture& suture : history.sutures) {
        cutter.weakenSuture(suture);
    }
    for (const Polyline& zone : history.fracture_zones) {
        cutter.markFracture(zone, true);
    }
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.kind == BoundaryClass::IslandArc) {
            cutter.raiseIslandArc(boundary);
        } else if (boundary.kind == BoundaryClass::Ridge) {
            cutter.markRidge(boundary);
        } else if (boundary.kind == BoundaryClass::Transform) {
            cutter.markFracture(boundary.points, false);
        } else if (boundary.kind == BoundaryClass::Rift) {
            cutter.openRift(boundary);
        }
    }
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.subducts()) {
            cutter.digTrench(boundary);
        }
    }
    cutter.cutAll();
}

} // namespace craton
