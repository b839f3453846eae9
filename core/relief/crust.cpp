#include "core/relief/crust.h"

#include "core/sphere/magnifier.h"
#include "core/sphere/noise.h"
#include "core/sphere/quick_exp.h"
#include "core/sphere/tasks.h"

namespace craton {
namespace {

/// Rock rises at about this many metres a million years for each metre of a young range's height.
constexpr double kUpliftPerMetre = 0.3;
constexpr double kTerraceM = -1250;
constexpr double kSummitM = 6900;
constexpr double kPlateauM = -900;

/// Folds are this many times as long as they are wide.
constexpr double kFoldStretch = 7;

/// The noises that roughen the crust, down to what a grid can show.
struct Textures {
    Textures(Key key, double one_km, double finest)
        : km(one_km), margin(key("margin"), 620 * km, finest, 0.6),
          hills(key("hills"), 400 * km, finest, 0.7), strata(key("strata"), 1300 * km, finest, 0.5),
          folds(key("folds"), 2500 * km, kFoldStretch * finest, 0.58),
          massifs(key("massifs"), 190 * km, finest, 0.7),
          sway(key("sway"), 1700 * km, 200 * km, 0.42),
          abyss(key("abyss"), 700 * km, 1.4 * finest, 0.6),
          isochrons(key("isochrons"), 600 * km, 4 * finest, 0.7),
          straits(key("straits"), 1150 * km, finest, 0.5), fold_axis(key("fold axis").point()) {}

    /// One kilometre, in radians.
    double km;
    Noise margin;
    Noise hills;
    Noise strata;
    Noise folds;
    Noise massifs;
    Noise sway;
    Noise abyss;
    Noise isochrons;
    Noise straits;
    Vec3 fold_axis;
};

/// A cell while it is being shaped.
struct Site {
    Cell cell = kNoCell;
    /// Its place in `BlockValues`.
    int slot = 0;
    Vec3 point;
    double inland_km = 0;
    double height_m = 0;
    double uplift_m_per_myr = 0;
    double hardness = 1;
    /// The noise of the hills, on land.
    double hills = 0;
};

using Sites = std::vector<Site*>;

template <typename Test>
Sites those(const Sites& sites, const Test& test) {
    Sites chosen;
    chosen.reserve(sites.size());
    std::ranges::copy_if(sites, std::back_inserter(chosen),
                         [&](Site* site) { return test(*site); });
    return chosen;
}

std::vector<Vec3> pointsOf(const Sites& sites) {
    std::vector<Vec3> points(sites.size());
    std::ranges::transform(sites, points.begin(), &Site::point);
    return points;
}

/// A continent away from its ranges, at one cell.
struct Platform {
    double shelf_km;
    double level_m;
    double rise_km;
    double hills_m;

    double heightM(double inland_km, double hills, double caprock) const {
        const double ashore_km = inland_km - shelf_km;
        const double risen = 1 - portable::quickExp(-std::max(0.0, ashore_km) / rise_km);
        // Even a coastal plain climbs its first few tens of metres soon.
        double height_m = ashore_km > 0
                              ? level_m * risen + 25 * smoothstep(0, 80, ashore_km) * (1 - risen)
                              : kShelfBreakM * -ashore_km / shelf_km;
        const double inside = smoothstep(0, std::min(shelf_km, 80.0), inland_km);
        height_m += hills_m * inside * mix(0.45, 1.0, risen) *
                    (hills + 0.3 * hills * std::abs(hills) + 0.55 * (caprock - 0.8) * risen);

        // Rivers fill an inland hollow with silt, up to the level of their way to the sea.
        if (ashore_km > 0 && level_m > 0) {
            const double plain_m = mix(-60.0, 0.4 * level_m * risen * (1 + 0.15 * hills),
                                       smoothstep(0, 220, ashore_km) * smoothstep(0, 60, level_m));
            height_m = softMax(height_m, plain_m, 0.1 * hills_m * risen);
        }
        return height_m;
    }
};

void addRange(double range_m, double young_m, double folds, double massifs, Site& site) {
    const double young = std::clamp(young_m / (range_m + 50), 0.0, 1.0);
    // Relief stops growing with height, so the highest belts are plateaus with ridges on them.
    const double relief_m = range_m * mix(0.65, 0.8, young) / (1 + range_m / 3600);
    // Basins between the ridges are filled too.
    site.height_m +=
        softMax(range_m + relief_m * (1.5 * folds + 0.3 * massifs), 0.4 * range_m, 0.1 * range_m);
    // Ice saws the tops off, and a high plateau gains nothing from the swell under it.
    const double ceiling_m = std::max(kSummitM, 1.25 * range_m);
    site.height_m -=
        softMax(site.height_m - ceiling_m, 0, 1500 * smoothstep(2000, 5000, site.height_m));
    site.uplift_m_per_myr +=
        range_m * mix(0.03, kUpliftPerMetre, young) * std::max(0.1, 1 + 0.6 * folds);
    site.hardness *= 1 + 0.3 * folds * smoothstep(0, 500, range_m);
}

/// Shapes one block. Each landform takes all the cells that have it at once, so that its noise is
/// worked out in full vectors and for those cells alone.
class CrustShaper {
public:
    CrustShaper(const Textures& textures, const Setting& setting, const Grid& grid,
                const CellBlock& block)
        : noise_(textures), setting_(setting), magnifier_(setting.inland_km.grid(), grid, block) {}

    void shape(std::span<Site> block) const {
        Sites sites(block.size());
        std::ranges::transform(block, sites.begin(), [](Site& site) { return &site; });
        placeMargin(sites);
        laySeaFloor(those(sites, [](const Site& site) { return site.inland_km <= 0; }));
        const Sites land = those(sites, [](const Site& site) { return site.inland_km > 0; });
        if (!land.empty()) {
            layPlatform(land);
            addRanges(land);
            shatter(land);
        }
    }

private:
    /// Further out than this, neither the margin's noise nor its slope is felt.
    static constexpr double kOpenSeaKm = -1400;
    static constexpr double kFarKm = -std::numeric_limits<double>::infinity();

    BlockValues read(const SmoothField& field) const { return magnifier_.read(field); }

    void placeMargin(const Sites& sites) const {
        const BlockValues inland_km = read(setting_.inland_km);
        for (Site* site : sites) {
            site->inland_km = inland_km[site->slot] < kOpenSeaKm ? kFarKm : inland_km[site->slot];
        }
        const Sites near = those(sites, [](const Site& site) { return site.inland_km > kFarKm; });
        if (near.empty()) {
            return;
        }
        const BlockValues ragged_km = read(setting_.ragged_km);
        const std::vector<double> margin = noise_.margin.atEach(pointsOf(near));
        for (std::size_t k = 0; k < near.size(); ++k) {
            near[k]->inland_km += ragged_km[near[k]->slot] * margin[k];
        }
    }

    void laySeaFloor(const Sites& sites) const {
        if (sites.empty()) {
            return;
        }
        const BlockValues age_myr = read(setting_.floor_age_myr);
        const BlockValues floor_m = read(setting_.floor_m);
        const BlockValues hills_m = read(setting_.floor_hills_m);
        const BlockValues plateau = read(setting_.plateau);
        std::vector<Vec3> points = pointsOf(sites);
        const std::vector<double> abyss = noise_.abyss.atEach(points);
        // Abyssal hills lie along the lines of equal age.
        for (std::size_t k = 0; k < sites.size(); ++k) {
            points[k] += noise_.fold_axis * (age_myr[sites[k]->slot] * 75 * noise_.km);
        }
        const std::vector<double> isochrons = noise_.isochrons.atEach(points);
        for (std::size_t k = 0; k < sites.size(); ++k) {
            const int slot = sites[k]->slot;
            const double hills = 0.75 * abyss[k] + 0.5 * isochrons[k];
            const double flood = plateau[slot] + 0.06 * hills;
            sites[k]->height_m = floor_m[slot] + hills_m[slot] * hills;
            if (flood > 0.2) {
                const double raised = 0.2 * smoothstep(0.2, 0.6, flood) +
                                      0.38 * smoothstep(0.62, 0.72, flood) +
                                      0.42 * smoothstep(0.7, 1.25, flood);
                sites[k]->height_m = mix(sites[k]->height_m, kPlateauM + 350 * hills, raised);
            }
        }
        laySlope(those(sites, [](const Site& site) { return site.inland_km > kFarKm; }), floor_m);
    }

    /// The fall from the shelf break, which rests on a terrace where stretched crust has foundered.
    void laySlope(const Sites& sites, const BlockValues& smooth_floor_m) const {
        if (sites.empty()) {
            return;
        }
        const BlockValues width_km = read(setting_.slope_km);
        const BlockValues terrace_km = read(setting_.terrace_km);
        const std::vector<double> strata = noise_.strata.atEach(pointsOf(sites));
        for (std::size_t k = 0; k < sites.size(); ++k) {
            Site& site = *sites[k];
            const auto fallen = [&](double distance_km) {
                // By this many widths out, what is left of the fall is under a centimetre.
                constexpr double kFoot = 12;
                const double x = std::max(0.0, distance_km) / width_km[site.slot];
                return x > kFoot ? 1 : 1 - portable::quickExp(-x * x / (0.45 + 0.8 * x));
            };
            const double floor_m = site.height_m;
            const double terrace_m =
                kTerraceM + 0.25 * (floor_m - smooth_floor_m[site.slot]) + 420 * strata[k];
            site.height_m = kShelfBreakM +
                            (terrace_m - kShelfBreakM) * fallen(-site.inland_km * 1.5) +
                            (floor_m - terrace_m) *
                                fallen(-site.inland_km - std::max(0.0F, terrace_km[site.slot]));
        }
    }

    void layPlatform(const Sites& sites) const {
        const BlockValues shelf_km = read(setting_.shelf_km);
        const BlockValues platform_m = read(setting_.platform_m);
        const BlockValues rise_km = read(setting_.rise_km);
        const BlockValues hills_m = read(setting_.hills_m);
        const BlockValues basin = read(setting_.basin);
        const BlockValues hardness = read(setting_.hardness);
        const std::vector<Vec3> points = pointsOf(sites);
        const std::vector<double> strata = noise_.strata.atEach(points);
        const std::vector<double> hills = noise_.hills.atEach(points);
        for (std::size_t k = 0; k < sites.size(); ++k) {
            Site& site = *sites[k];
            const int slot = site.slot;
            // Hard beds cap tablelands, which end in scarps.
            const double caprock =
                smoothstep(0.12, 0.26, strata[k]) + 0.6 * smoothstep(-0.42, -0.3, strata[k]);
            const Platform platform{shelf_km[slot], platform_m[slot], rise_km[slot],
                                    std::max(0.0F, hills_m[slot])};
            site.hills = hills[k];
            site.height_m = platform.heightM(site.inland_km, hills[k], caprock);
            site.uplift_m_per_myr = 0.03 * std::max(0.0, site.height_m) - 25 * square(basin[slot]);
            site.hardness = hardness[slot] * (0.85 + 0.2 * caprock);
        }
    }

    void addRanges(const Sites& land) const {
        const BlockValues range_m = read(setting_.range_m);
        const Sites sites = those(land, [&](const Site& site) { return range_m[site.slot] > 0; });
        if (sites.empty()) {
            return;
        }
        const BlockValues shelf_km = read(setting_.shelf_km);
        const BlockValues young_m = read(setting_.young_range_m);
        const BlockValues grain_km = read(setting_.grain_km);
        std::vector<Vec3> points = pointsOf(sites);
        const std::vector<double> sway = noise_.sway.atEach(points);
        const std::vector<double> massifs = noise_.massifs.ridgedAtEach(points);
        for (std::size_t k = 0; k < sites.size(); ++k) {
            const double swayed_km = grain_km[sites[k]->slot] + 85 * sway[k];
            points[k] += noise_.fold_axis * (swayed_km * kFoldStretch * noise_.km);
        }
        const std::vector<double> folds = noise_.folds.ridgedAtEach(points);
        for (std::size_t k = 0; k < sites.size(); ++k) {
            Site& site = *sites[k];
            const double share =
                smoothstep(0, std::min<double>(shelf_km[site.slot], 90.0) + 80, site.inland_km);
            addRange(share * range_m[site.slot], share * young_m[site.slot], folds[k], massifs[k],
                     site);
        }
    }

    /// Where a margin has broken into blocks, as in the Aegean, they stand as islands between
    /// straits.
    void shatter(const Sites& land) const {
        const BlockValues shattered = read(setting_.shattered);
        const Sites sites = those(land, [&](const Site& site) { return shattered[site.slot] > 0; });
        if (sites.empty()) {
            return;
        }
        const BlockValues grain_km = read(setting_.grain_km);
        std::vector<Vec3> along_grain = pointsOf(sites);
        for (std::size_t k = 0; k < sites.size(); ++k) {
            along_grain[k] += noise_.fold_axis * (1.2 * grain_km[sites[k]->slot] * noise_.km);
        }
        const std::vector<double> straits = noise_.straits.atEach(along_grain);
        for (std::size_t k = 0; k < sites.size(); ++k) {
            Site& site = *sites[k];
            const double share =
                smoothstep(0, 1, shattered[site.slot]) * smoothstep(0, 45, site.inland_km);
            const double block = smoothstep(0.02, 0.36, std::abs(straits[k]));
            const double top_m = std::max(0.0, site.height_m) + 260 * (1 + site.hills);
            const double broken_m =
                mix(-190.0, top_m, block * mix(1.0, block, smoothstep(300, 1500, top_m)));
            site.height_m = mix(site.height_m, broken_m, share);
        }
    }

    const Textures& noise_;
    const Setting& setting_;
    Magnifier magnifier_;
};

} // namespace

Relief floatCrust(Key key, const Setting& setting, double planet_radius_km, const Grid& grid) {
    const Textures textures(key, 1 / planet_radius_km, 2.2 * grid.spacing());
    Relief relief;
    together([&] { relief.height_m = Field<float>(grid); },
             [&] { relief.uplift_m_per_myr = Field<float>(grid); },
             [&] { relief.hardness = Field<float>(grid); });
    forEachBlock(grid, [&](const CellBlock& block) {
        const std::vector<Vec3> centres = centresOf(grid, block);
        std::vector<Site> sites;
        sites.reserve(centres.size());
        forCellsOf(grid, block, [&](Cell cell, int slot) {
            sites.push_back({cell, slot, centres[sites.size()]});
        });
        CrustShaper(textures, setting, grid, block).shape(sites);
        for (const Site& site : sites) {
            relief.height_m[site.cell] = static_cast<float>(site.height_m);
            relief.uplift_m_per_myr[site.cell] = static_cast<float>(site.uplift_m_per_myr);
            relief.hardness[site.cell] = static_cast<float>(std::clamp(site.hardness, 0.4, 3.0));
        }
    });
    return relief;
}

} // namespace craton
