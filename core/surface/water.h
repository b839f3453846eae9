#pragma once

#include "core/climate/climate.h"
#include "core/model/parameters.h"
#include "core/sphere/polyline.h"

namespace craton {

enum class RiverEnd : std::uint8_t { Sea, Lake, River, Sink };

/// One stream from its source to its mouth. At a fork the larger branch keeps the river.
struct River {
    /// A tributary's last point is a point of the river that it joins.
    Polyline points;
    /// At each point. The level never rises downstream.
    std::vector<float> level_m;
    std::vector<float> discharge_m3s;
    /// The cell that each point stands for. Smoothing may have moved the point just out of it.
    std::vector<Cell> cells;
    double length_km = 0;
    double basin_km2 = 0;
    /// Strahler's, at the mouth.
    int order = 1;
    RiverEnd ends = RiverEnd::Sea;

    static void members(auto& self, auto&& visit) {
        visit("points", self.points);
        visit("level_m", self.level_m);
        visit("discharge_m3s", self.discharge_m3s);
        visit("cells", self.cells);
        visit("length_km", self.length_km);
        visit("basin_km2", self.basin_km2);
        visit("order", self.order);
        visit("ends", self.ends);
    }
};

struct Lake {
    /// Its deepest point.
    Vec3 at = Vec3::UnitZ();
    double level_m = 0;
    double area_km2 = 0;
    /// It loses all its water to the air.
    bool salt = false;

    static void members(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("level_m", self.level_m);
        visit("area_km2", self.area_km2);
        visit("salt", self.salt);
    }
};

/// Fresh water, on the final grid.
struct Water {
    /// The land that drains through each cell; 0 at sea.
    Field<float> drainage_km2;
    /// An index into `lakes`, or -1.
    Field<std::int32_t> lake;
    std::vector<Lake> lakes;
    /// The largest discharge first.
    std::vector<River> rivers;

    static void members(auto& self, auto&& visit) {
        visit("drainage_km2", self.drainage_km2, Quantum{8});
        visit("lake", self.lake);
        visit("lakes", self.lakes);
        visit("rivers", self.rivers);
    }
};

/// A stretch of a river, with the point that it flows on to.
struct RiverReach {
    River river;
    /// Whether that last point is the river's mouth, so that `river.ends` holds.
    bool is_mouth = false;
};

/// The water in part of a world, to be put back whatever happens round it.
struct KeptWater {
    struct Ground {
        Cell cell = kNoCell;
        float drainage_km2 = 0;
        /// An index into `lakes`, or -1.
        std::int32_t lake = -1;
    };
    std::vector<Ground> cells;
    std::vector<Lake> lakes;
    std::vector<RiverReach> reaches;
};

KeptWater keptWaterOf(const Water& water, const Field<Flag>& inside);

/// Erosion leaves no hollow that is not a lake's bed. Imported heights have many.
enum class GroundSource : std::uint8_t { Eroded, Imported };

/// `runoff_mm` and whatever is `kept` are on the grid of `height_m`.
Water waterOf(const Parameters& parameters, const Field<float>& height_m,
              const Field<float>& runoff_mm, const Climate& climate,
              GroundSource source = GroundSource::Eroded, std::span<const KeptWater> kept = {});

} // namespace craton
