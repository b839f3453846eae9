#include "core/history/orogeny.h"

#include "core/history/boundaries.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"
#include "core/sphere/sweep.h"

#include <map>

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

void addActiveBelt(Key key, const Plates& plates, const Boundary& boundary, Sweep& sweep,
                   Field<float>& thickening_km) {
    const double km = 1 / plates.radius_km;
    const Noise swell(key("swell"), 3600 * km, 900 * km, 0.5);
    const Noise breadth(key("breadth"), 3400 * km, 800 * km, 0.55);
    const Noise basins(key("basins"), 1100 * km, 250 * km, 0.6);
    const Noise hinterland(key("hinterland"), 5000 * km, 1200 * km);
    const bool collision = boundary.kind == BoundaryClass::Collision;

    // A belt feels the convergence of some hundreds of kilometres of its boundary.
    Boundary spine = boundary;
    spine.points = prolonged(everyThird(smoothed(boundary.points, 9)), 350 * km);
    measureClosing(plates, spine);
    const Polyline line = prolonged(everyThird(boundary.points), 350 * km);
    const double length_rad = lengthOf(line);

    const double reach_km = std::min(0.4 / km, collision ? 2500.0 : 1900.0);
    for (const Offset& offset : sweep.beside(line, reach_km * km)) {
        const double across_km = offset.across_rad / km;
        if (across_km < -200) {
            continue;
        }
        const Vec3& point = offset.centre;
        const double closing = std::max(4.0, valueAt(spine.closing_mm_per_yr, offset.index));
        const double converged_km = closing * boundary.began_myr_ago * (collision ? 1 : 0.3);
        const double taper =
            endTaper(offset, length_rad, 500 * km + 0.3 * std::abs(offset.across_rad));
        const double width_km = std::min(1150.0, (collision ? 12.5 : 8) * std::sqrt(converged_km) *
                                                     portable::exp(1.8 * breadth(point))) *
                                taper;
        const double share = sectionOf(boundary.kind, width_km).shareAt(across_km);
        // Under a sinking ocean most of the convergence goes down the trench.
        const double full_km =
            thickeningAfter(closing * (collision ? 1 : 0.62), boundary.began_myr_ago, 0);
        const double inner = smoothstep(150, 500, across_km);
        const double belt =
            share *
            std::clamp(0.92 + 0.38 * swell(point) + 0.25 * inner * basins(point), 0.15, 1.15);
        // Where the slab lies flat, it lifts a broad upland far behind the range.
        const double upland = 0.4 * smoothstep(collision ? -0.6 : -0.3, 0.3, hinterland(point)) *
                              (1 + 0.4 * basins(point)) * smoothstep(150, 500, across_km) *
                              smoothstep(reach_km, 0.4 * reach_km, across_km);
        const double yielding = 1 - 0.7 * plates.craton[offset.cell] * inner;
        thickening_km[offset.cell] =
            std::max(thickening_km[offset.cell],
                     static_cast<float>(full_km * taper * yielding * std::max(belt, upland)));
    }
}

void addOldBelt(Key key, const Plates& plates, const Suture& suture, Sweep& sweep,
                Field<float>& thickening_km) {
    const double km = 1 / plates.radius_km;
    const Noise swell(key("old swell"), 2600 * km, 1000 * km, 0.5);
    const Noise breadth(key("old breadth"), 2300 * km, 1000 * km);
    const Polyline line = prolonged(everyThird(smoothed(suture.points, 11)), 200 * km);
    const double length_rad = lengthOf(line);
    for (const Offset& offset : sweep.beside(line, std::min(0.4, 880 * km))) {
        // An old belt is lopsided too, with broad foothills on one side.
        const double across_km = offset.across_rad / km - 60;
        const double width_km = (across_km > 0 ? 400 : 200) *
                                std::min(1.55, portable::exp(0.7 * breadth(offset.centre)));
        const double share = bump(across_km / width_km) * endTaper(offset, length_rad, 600 * km) *
                             std::max(0.1, 0.9 + 0.8 * swell(offset.centre));
        thickening_km[offset.cell] =
            std::max(thickening_km[offset.cell], static_cast<float>(share * suture.thickening_km));
    }
}

} // namespace

double thickeningAfter(double closing_mm_per_yr, double building_myr, double resting_myr) {
    const double piled_km = kThickeningPerKm * closing_mm_per_yr * kWearMyr *
                            (1 - portable::exp(-building_myr / kWearMyr));
    const double peak_km = piled_km / std::sqrt(1 + square(piled_km / kMostThickeningKm));
    // Low ranges wear slowly: the Appalachians still stand after 270 million years.
    return peak_km / (1 + resting_myr / (1.6 * kWearMyr));
}

std::vector<Suture> findSutures(Key key, const Plates& plates, const History& history) {
    const Grid& grid = plates.plate.grid();
    const auto provinces = tabulate<Label>(grid, [&](Cell cell) {
        return history.continental[cell] != 0 ? plates.province[cell] : kNoLabel;
    });
    std::map<Label, Label> plate_of;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        plate_of.try_emplace(plates.province[cell], plates.plate[cell]);
    }
    // Noise, and not the provinces' numbers, so that a date survives an edit elsewhere.
    const Noise era(key("era"), 0.45);
    std::vector<Suture> sutures;
    for (const Border& border : traceBorders(provinces)) {
        if (border.left == kNoLabel || plate_of[border.left] != plate_of[border.right] ||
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
    Sweep sweep(grid);
    Field<float> active_km(grid);
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.converges() && boundary.kind != BoundaryClass::IslandArc) {
            addActiveBelt(key, plates, boundary, sweep, active_km);
        }
    }
    Field<float> old_km = plates.thickening_km;
    if (old_km.empty()) {
        old_km = Field<float>(grid);
        for (const Suture& suture : history.sutures) {
            addOldBelt(key, plates, suture, sweep, old_km);
        }
    }
    history.active_thickening_km = blur(active_km, 0.4 * grid.spacing());
    history.thickening_km = tabulate<float>(grid, [&](Cell cell) {
        return std::sqrt(square(history.active_thickening_km[cell]) + square(old_km[cell]));
    });
}

} // namespace craton
