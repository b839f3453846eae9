#include "core/history/orogeny.h"

#include "core/history/boundaries.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"
#include "core/sphere/quick_exp.h"
#include "core/sphere/sweep.h"

namespace craton {
namespace {

/// Kilometres of thickening for each kilometre of convergence.
constexpr double kThickeningPerKm = 0.031;
constexpr double kWearMyr = 45;
/// Crust thicker than Tibet's flows sideways.
constexpr double kMostThickeningKm = 38;

/// How far a belt reaches from its boundary, to the left and to the right.
struct Section {
    double foot_km;
    double crest_km;
    /// Where the plateau behind the crest ends, and where the slope behind that does.
    double back_km;
    double tail_km;

    double shareAt(double across_km) const {
        return smoothstep(foot_km, crest_km, across_km) * smoothstep(tail_km, back_km, across_km);
    }
};

Section sectionOf(BoundaryClass kind, double width_km) {
    if (kind == BoundaryClass::Collision) {
        return {-130, 70, 40 + width_km, 330 + 1.25 * width_km};
    }
    return {95, 260, 240 + 0.5 * width_km, 440 + 0.62 * width_km};
}

/// 0 at a line's ends and 1 from `taper_rad` in.
double endTaper(const Offset& offset, double length_rad, double taper_rad) {
    return smoothstep(0, taper_rad, std::min(offset.along_rad, length_rad - offset.along_rad));
}

/// Fewer points make a wide sweep cheaper.
Polyline everyThird(const Polyline& line) {
    Polyline sparse;
    for (std::size_t k = 0; k + 1 < line.size(); k += 3) {
        sparse.push_back(line[k]);
    }
    sparse.push_back(line.back());
    return sparse;
}

/// The line, carried on a little past each end.
Polyline prolonged(Polyline line, double by_rad) {
    for (int end = 0; end < 2; ++end) {
        const Vec3 ahead =
            tangentPart(line.back(), line.back() - line[line.size() - 2]).normalized();
        line.push_back(travel(line.back(), ahead, by_rad));
        std::ranges::reverse(line);
    }
    return line;
}

std::vector<Vec3> centresOf(std::span<const Offset> offsets) {
    std::vector<Vec3> centres(offsets.size());
    std::ranges::transform(offsets, centres.begin(), &Offset::centre);
    return centres;
}

/// A belt that a boundary is still building.
class ActiveBelt {
public:
    ActiveBelt(Key key, const Plates& plates, const Boundary& boundary)
        : plates_(plates), km_(1 / plates.radius_km), spine_(boundary),
          collision_(boundary.kind == BoundaryClass::Collision),
          reach_km_(std::min(0.4 / km_, collision_ ? 2500.0 : 1900.0)),
          swath_(prolonged(everyThird(boundary.points), 350 * km_), reach_km_ * km_),
          swell_(key("swell"), 3600 * km_, 900 * km_, 0.5),
          breadth_(key("breadth"), 3400 * km_, 800 * km_, 0.55),
          basins_(key("basins"), 1100 * km_, 250 * km_, 0.6),
          hinterland_(key("hinterland"), 5000 * km_, 1200 * km_) {
        // A belt feels the convergence of some hundreds of kilometres of its boundary.
        spine_.points = prolonged(everyThird(smoothed(boundary.points, 9)), 350 * km_);
        measureClosing(plates, spine_);
    }

    void thicken(const CellBlock& block, Field<float>& thickening_km) const {
        std::vector<Offset> offsets;
        swath_.addCells(thickening_km.grid(), block, offsets);
        std::erase_if(offsets, [&](const Offset& offset) {
            return offset.across_rad < -200 * km_ || offset.along_rad <= 0 ||
                   offset.along_rad >= swath_.lengthRad();
        });
        if (offsets.empty()) {
            return;
        }
        const std::vector<Vec3> centres = centresOf(offsets);
        const std::vector<double> swell = swell_.atEach(centres);
        const std::vector<double> breadth = breadth_.atEach(centres);
        const std::vector<double> basins = basins_.atEach(centres);
        const std::vector<double> hinterland = hinterland_.atEach(centres);
        for (std::size_t k = 0; k < offsets.size(); ++k) {
            const double added_km =
                thickeningAt(offsets[k], {swell[k], breadth[k], basins[k], hinterland[k]});
            float& most_km = thickening_km[offsets[k].cell];
            most_km = std::max(most_km, static_cast<float>(added_km));
        }
    }

private:
    /// The belt's noises at one cell.
    struct Luck {
        double swell;
        double breadth;
        double basins;
        double hinterland;
    };

    double thickeningAt(const Offset& offset, const Luck& luck) const {
        const double across_km = offset.across_rad / km_;
        const double closing = std::max(4.0, valueAt(spine_.closing_mm_per_yr, offset.index));
        const double converged_km = closing * spine_.began_myr_ago * (collision_ ? 1 : 0.3);
        const double taper =
            endTaper(offset, swath_.lengthRad(), 500 * km_ + 0.3 * std::abs(offset.across_rad));
        const double width_km = std::min(1150.0, (collision_ ? 12.5 : 8) * std::sqrt(converged_km) *
                                                     portable::quickExp(1.8 * luck.breadth)) *
                                taper;
        const double share = sectionOf(spine_.kind, width_km).shareAt(across_km);
        // Under a sinking ocean most of the convergence goes down the trench.
        const double full_km =
            thickeningAfter(closing * (collision_ ? 1 : 0.62), spine_.began_myr_ago, 0);
        const double inner = smoothstep(150, 500, across_km);
        const double belt =
            share * std::clamp(0.92 + 0.38 * luck.swell + 0.25 * inner * luck.basins, 0.15, 1.15);
        // Where the slab lies flat, it lifts a broad upland far behind the range.
        const double upland = 0.4 * smoothstep(collision_ ? -0.6 : -0.3, 0.3, luck.hinterland) *
                              (1 + 0.4 * luck.basins) * inner *
                              smoothstep(reach_km_, 0.4 * reach_km_, across_km);
        const double yielding = 1 - 0.7 * plates_.craton[offset.cell] * inner;
        return full_km * taper * yielding * std::max(belt, upland);
    }

    const Plates& plates_;
    double km_;
    Boundary spine_;
    bool collision_;
    double reach_km_;
    Swath swath_;
    Noise swell_;
    Noise breadth_;
    Noise basins_;
    Noise hinterland_;
};

/// What is left of the belt along a suture.
class OldBelt {
public:
    OldBelt(Key key, const Plates& plates, const Suture& suture)
        : km_(1 / plates.radius_km), thickening_km_(suture.thickening_km),
          swath_(prolonged(everyThird(smoothed(suture.points, 11)), 200 * km_),
                 std::min(0.4, (kCrestKm + kWidest * kFoothillsKm) * km_)),
          swell_(key("old swell"), 2600 * km_, 1000 * km_, 0.5),
          breadth_(key("old breadth"), 2300 * km_, 1000 * km_) {}

    void thicken(const CellBlock& block, Field<float>& thickening_km) const {
        std::vector<Offset> offsets;
        swath_.addCells(thickening_km.grid(), block, offsets);
        if (offsets.empty()) {
            return;
        }
        const std::vector<Vec3> centres = centresOf(offsets);
        const std::vector<double> swell = swell_.atEach(centres);
        const std::vector<double> breadth = breadth_.atEach(centres);
        for (std::size_t k = 0; k < offsets.size(); ++k) {
            const double across_km = offsets[k].across_rad / km_ - kCrestKm;
            const double width_km = (across_km > 0 ? kFoothillsKm : kFoothillsKm / 2) *
                                    std::min(kWidest, portable::quickExp(0.7 * breadth[k]));
            const double share = bump(across_km / width_km) *
                                 endTaper(offsets[k], swath_.lengthRad(), 600 * km_) *
                                 std::max(0.1, 0.9 + 0.8 * swell[k]);
            float& most_km = thickening_km[offsets[k].cell];
            most_km = std::max(most_km, static_cast<float>(share * thickening_km_));
        }
    }

private:
    // An old belt is lopsided too, with broad foothills on one side.
    static constexpr double kCrestKm = 60;
    static constexpr double kFoothillsKm = 400;
    /// The most that noise widens it by.
    static constexpr double kWidest = 1.55;

    double km_;
    double thickening_km_;
    Swath swath_;
    Noise swell_;
    Noise breadth_;
};

/// The most thickening that the belt of any of the `causes` gives each cell.
template <typename Belt, typename Cause>
Field<float> thickeningOf(Key key, const Plates& plates, const std::vector<Cause>& causes) {
    std::vector<std::unique_ptr<Belt>> belts(causes.size());
    parallelFor(static_cast<int>(causes.size()), [&](int index) {
        belts[index] = std::make_unique<Belt>(key, plates, causes[index]);
    });
    Field<float> thickening_km(plates.plate.grid());
    forEachBlock(thickening_km.grid(), [&](const CellBlock& block) {
        for (const auto& belt : belts) {
            belt->thicken(block, thickening_km);
        }
    });
    return thickening_km;
}

} // namespace

double thickeningAfter(double closing_mm_per_yr, double building_myr, double resting_myr) {
    const double piled_km = kThickeningPerKm * closing_mm_per_yr * kWearMyr *
                            (1 - portable::quickExp(-building_myr / kWearMyr));
    const double peak_km = piled_km / std::sqrt(1 + square(piled_km / kMostThickeningKm));
    // Low ranges wear slowly: the Appalachians still stand after 270 million years.
    return peak_km / (1 + resting_myr / (1.6 * kWearMyr));
}

std::vector<Suture> findSutures(Key key, const Plates& plates, const History& history) {
    const Grid& grid = plates.plate.grid();
    const auto provinces = tabulate<Label>(grid, [&](Cell cell) {
        return history.continental[cell] != 0 ? plates.province[cell] : kNoLabel;
    });
    // By the province's first cell. One is added, since a cell may be in no province.
    std::vector<Label> plate_of(std::ranges::max(plates.province.values()) + 2);
    for (Cell cell = grid.cellCount() - 1; cell >= 0; --cell) {
        plate_of[plates.province[cell] + 1] = plates.plate[cell];
    }
    // Noise, and not the provinces' numbers, so that a date survives an edit elsewhere.
    const Noise era(key("era"), 0.45);
    std::vector<Suture> sutures;
    for (const Border& border : traceBorders(provinces)) {
        if (border.left == kNoLabel || plate_of[border.left + 1] != plate_of[border.right + 1] ||
            border.points.size() < 5) {
            continue;
        }
        Suture suture{respaced(smoothed(border.points, 1.3, border.closed), kBoundaryStepRad)};
        suture.age_myr = std::clamp(
            460 * portable::exp(2.8 * era(suture.points[suture.points.size() / 2])), 45.0, 2800.0);
        suture.thickening_km = thickeningAfter(40, 50, suture.age_myr);
        sutures.push_back(std::move(suture));
    }
    return sutures;
}

void thickenCrust(Key key, const Plates& plates, History& history) {
    const Grid& grid = plates.plate.grid();
    std::vector<Boundary> building;
    std::ranges::copy_if(
        history.boundaries, std::back_inserter(building), [](const Boundary& boundary) {
            return boundary.converges() && boundary.kind != BoundaryClass::IslandArc;
        });
    const Field<float> active_km = thickeningOf<ActiveBelt>(key, plates, building);
    const Field<float> old_km = plates.thickening_km.empty()
                                    ? thickeningOf<OldBelt>(key, plates, history.sutures)
                                    : plates.thickening_km;
    history.active_thickening_km = blur(active_km, 0.4 * grid.spacing());
    history.thickening_km = tabulate<float>(grid, [&](Cell cell) {
        return std::sqrt(square(history.active_thickening_km[cell]) + square(old_km[cell]));
    });
}

} // namespace craton
