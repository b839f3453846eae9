#pragma once

#include "core/history/history.h"
#include "core/model/parameters.h"
#include "core/relief/broad_noise.h"
#include "core/sphere/random.h"
#include "core/sphere/smooth_field.h"

namespace craton {

/// The height at which a kilometre of extra crust floats (Airy): 1 - 2,800 / 3,300 of it.
inline constexpr double kMetresPerThickeningKm = 150;

/// Where the shelf breaks into the slope.
inline constexpr double kShelfBreakM = -140;

class DrawnCoast;

/// The broad facts of the ground, worked out once on the draft's grid. Every finer grid reads the
/// same ones, so it differs only in detail.
struct Setting {
    /// From the shelf break; negative at sea.
    SmoothField inland_km;
    SmoothField shelf_km;
    /// How far noise moves the margin in and out.
    SmoothField ragged_km;
    /// From 0 to 1: how far the margin has broken into islands.
    SmoothField shattered;
    /// How far from the coast the land takes to reach `platform_m`: little at an escarpment.
    SmoothField rise_km;
    /// The continent's level away from coasts and ranges. Below 0 it holds an inland sea.
    SmoothField platform_m;
    /// The height of the hills on that level.
    SmoothField hills_m;
    /// The mean height that thickened crust adds, and the part of it that is still rising.
    SmoothField range_m;
    SmoothField young_range_m;
    /// The distance to the nearest belt's line. Folds run along its contours.
    SmoothField grain_km;
    /// Sinking of basins beside ranges and inside continents, from 0 to 1.
    SmoothField basin;
    SmoothField hardness;

    /// The width of the continental slope, and of any drowned terrace part of the way down it.
    SmoothField slope_km;
    SmoothField terrace_km;
    SmoothField floor_m;
    /// Above about 0.5, floods of lava have built a plateau on the floor.
    SmoothField plateau;
    SmoothField floor_age_myr;
    /// The height of the abyssal hills, which sediment buries.
    SmoothField floor_hills_m;

    /// The coast at which the ground must end, if the author drew one.
    std::shared_ptr<const DrawnCoast> drawn;
};

Setting settingOf(const BroadNoise& noise, const Parameters& parameters, const Plates& plates,
                  const History& history);

/// The depth of bare sea floor, as a negative height (GDH1: Stein and Stein 1992).
double floorHeightM(double age_myr);

} // namespace craton
