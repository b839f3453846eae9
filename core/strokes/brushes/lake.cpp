#include "core/strokes/outline.h"
#include "core/strokes/pits.h"

#include <unordered_map>
#include <unordered_set>

namespace craton {
namespace {

/// At strength 1, as far as the height above the sea allows.
constexpr double kDepthM = 150;
/// Shallower water would count as marsh.
constexpr double kShallowestM = 3;
/// The shore slopes down to the water over this share of the radius.
constexpr double kShoreShare = 0.9;
/// Springs bring a lake this many times what the air takes from it.
constexpr double kSpringMargin = 1.4;
constexpr std::size_t kSprings = 4;

/// Lets the ground sag before erosion, so that the streams round about run to the lake.
void sagBasin(const Trace& trace, Relief& relief) {
    const Outline outline(trace);
    Spine spine = trace.spine();
    spine.values = lowGroundAlong(trace, relief.height_m);
    trace.sweep(spine, trace.reachKm(), [&](const Site& site) {
        float& height_m = relief.height_m[site.cell];
        const double share =
            0.85 * site.fade * smoothstep(-1.3, 0.1, outline.insideKm(site) / site.radius_km);
        if (height_m > site.value + 20) {
            setHeight(height_m, mix<double>(height_m, site.value + 20, share));
            relief.uplift_m_per_myr[site.cell] *= static_cast<float>(1 - share);
        }
    });
}

/// A site, with how far inside the shore it is as a share of the radius.
struct Sounding {
    Cell cell;
    double inside;
    double strength;
};

/// The water runs up the valleys that erosion has cut, and leaves their spurs as headlands.
std::vector<Sounding> soundingsOf(const Trace& trace, const Groundwork& ground) {
    const Field<float>& height_m = ground.height_m;
    const Outline outline(trace);
    const double around_rad = std::max(0.25 * trace.radiusKm(), trace.cellKm()) * trace.km();
    std::vector<Sounding> soundings;
    for (const Site& site : trace.sites(trace.spine(), trace.reachKm())) {
        checkCancelled();
        if (height_m[site.cell] <= 0) {
            continue;
        }
        const Vec3 centre = trace.grid().centre(site.cell);
        const Vec3 east = eastAt(centre) * around_rad;
        const Vec3 north = centre.cross(east);
        double rise_m = 0;
        double spread_m = 5;
        for (const Vec3& away : {east, north, Vec3(-east), Vec3(-north)}) {
            const double step_m = height_m.at(Vec3(centre + away)) - height_m[site.cell];
            rise_m += step_m;
            spread_m += std::abs(step_m);
        }
        double inside = outline.insideKm(site, 0.14 * rise_m / spread_m) / site.radius_km;
        // A bar of land keeps the sea out.
        const bool on_coast = std::ranges::any_of(trace.grid().ring(site.cell),
                                                  [&](Cell next) { return height_m[next] <= 0; });
        if (ground.buried(site.cell)) {
            inside = -kShoreShare;
        } else if (on_coast) {
            inside = std::min(inside, -0.1);
        }
        soundings.push_back({site.cell, inside, site.strength});
    }
    return soundings;
}

/// The lake stands at the lowest point of its shore, where it overflows.
void digLake(const Trace& trace, Groundwork& ground) {
    Field<float>& height_m = ground.height_m;
    const std::vector<Sounding> soundings = soundingsOf(trace, ground);
    std::unordered_set<Cell> water;
    for (const Sounding& sounding : soundings) {
        if (sounding.inside > 0) {
            water.insert(sounding.cell);
        }
    }
    std::vector<Cell> rim;
    for (const Sounding& sounding : soundings) {
        if (sounding.inside <= 0 &&
            std::ranges::any_of(trace.grid().ring(sounding.cell),
                                [&](Cell at) { return water.contains(at); })) {
            rim.push_back(sounding.cell);
        }
    }
    if (rim.empty()) {
        return;
    }
    const Cell sill = std::ranges::min(rim, {}, [&](Cell cell) { return height_m[cell]; });
    const double level_m = std::max<double>(height_m[sill], kShallowestM + 1);
    std::vector<Fillable> shore;
    for (const Sounding& sounding : soundings) {
        float& here_m = height_m[sounding.cell];
        if (sounding.inside > 0) {
            const double depth_m =
                kDepthM * sounding.strength * smoothstep(0, 0.8, sounding.inside);
            setHeight(here_m,
                      level_m - kShallowestM - squeezed(depth_m, level_m - kShallowestM - 0.5));
        } else if (sounding.inside > -kShoreShare && here_m > level_m) {
            shore.push_back({sounding.cell, here_m});
            const double share = 0.95 * square(1 + sounding.inside / kShoreShare);
            setHeight(here_m, mix<double>(here_m, level_m, share));
        }
    }
    for (const Cell cell : rim) {
        height_m[cell] = std::max(height_m[cell], static_cast<float>(level_m));
    }
    siltUpPits(shore, height_m);
}

/// The cells of the hollow under the stroke's line.
std::vector<Cell> waterUnder(const Trace& trace, std::span<const Site> sites,
                             const Field<float>& height_m) {
    std::vector<Fillable> land;
    for (const Site& site : sites) {
        if (height_m[site.cell] > 0) {
            land.push_back({site.cell, std::numeric_limits<float>::max()});
        }
    }
    const std::vector<float> level_m = filledHeights(land, height_m, 0);
    std::unordered_set<Cell> flooded;
    for (std::size_t k = 0; k < land.size(); ++k) {
        if (level_m[k] - height_m[land[k].cell] >= kShallowestM) {
            flooded.insert(land[k].cell);
        }
    }
    std::vector<Cell> water;
    const auto reach = [&](Cell cell) {
        if (flooded.erase(cell) > 0) {
            water.push_back(cell);
        }
    };
    for (const Vec3& point : trace.spine().points) {
        reach(trace.grid().cellAt(point));
    }
    std::size_t next = 0;
    while (next < water.size()) {
        std::ranges::for_each(trace.grid().neighbours(water[next++]), reach);
    }
    return water;
}

/// The heads of the largest valleys that run into the water, well short of their divides.
std::vector<Cell> springsRound(std::span<const Cell> water, std::span<const Site> sites,
                               const Field<float>& height_m) {
    struct Stream {
        int cells = 1;
        Cell main_donor = kNoCell;
    };
    const std::unordered_set<Cell> wet(water.begin(), water.end());
    const auto height_of = [&](Cell cell) { return std::pair(height_m[cell], cell); };
    std::vector<Cell> dry;
    for (const Site& site : sites) {
        if (!wet.contains(site.cell) && height_m[site.cell] > 0) {
            dry.push_back(site.cell);
        }
    }
    std::ranges::sort(dry, std::greater<>(), height_of);
    std::unordered_map<Cell, Stream> streams;
    std::vector<Cell> inlets;
    for (const Cell cell : dry) {
        checkCancelled();
        const Cell below = std::ranges::min(height_m.grid().ring(cell), {}, height_of);
        const int cells = streams[cell].cells;
        if (wet.contains(below)) {
            inlets.push_back(cell);
        } else if (height_m[below] < height_m[cell]) {
            Stream& stream = streams[below];
            stream.cells += cells;
            if (stream.main_donor == kNoCell || cells > streams[stream.main_donor].cells) {
                stream.main_donor = cell;
            }
        }
    }
    std::ranges::sort(inlets, {}, [&](Cell cell) { return std::pair(-streams[cell].cells, cell); });
    inlets.resize(std::min(inlets.size(), kSprings));
    for (Cell& spring : inlets) {
        const int least_cells = std::max(4, streams[spring].cells / 8);
        while (streams[spring].main_donor != kNoCell &&
               streams[streams[spring].main_donor].cells >= least_cells) {
            spring = streams[spring].main_donor;
        }
    }
    return inlets;
}

/// Springs make up what the air takes. Runoff on the water itself would be lost.
void feedLake(const Trace& trace, const Field<float>& height_m, Cover& cover) {
    const Grid& grid = trace.grid();
    const std::vector<Site> sites = trace.sites(trace.spine(), trace.reachKm());
    const std::vector<Cell> water = waterUnder(trace, sites, height_m);
    double thirst_mm_sr = 0;
    for (const Cell cell : water) {
        // As the climate reckons it, with room for summers warmer than the year's mean.
        const double loss_mm = 300 + 71 * std::max(0.0F, cover.temperature_c[cell]);
        thirst_mm_sr += (loss_mm - cover.precipitation_mm[cell]) * grid.area(cell);
    }
    const std::vector<Cell> springs = springsRound(water, sites, height_m);
    for (const Cell cell : springs) {
        const double each_mm_sr = std::max(0.0, thirst_mm_sr) / static_cast<double>(springs.size());
        cover.runoff_mm[cell] +=
            static_cast<float>(std::ceil(kSpringMargin * each_mm_sr / grid.area(cell)));
    }
}

} // namespace

Brush lakeBrush() {
    return {.name = "lake",
            .title = translatable("Core", "Lake"),
            .tip =
                translatable("Core", "Flood land with fresh water. Springs keep it full, even in "
                                     "a desert."),
            .strength_tip = translatable("Core", "How deep it is: up to 150 m at 100%"),
            .colour = 0x5cc3e6,
            .radius_km = 100,
            .reach_radii = 3.3,
            .reach_km = 0,
            .relief = sagBasin,
            .ground = digLake,
            .cover = feedLake,
            .settles_last = true};
}

} // namespace craton
